#include "model/ancients/aids/unit_card.h"

#include "model/ancients/combat/retreat.h"
#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/movement.h"

namespace acies::ancients {
namespace {

constexpr RuleId figuresRule = "unit.table"_rule;

/// The table with one more enemy unit, which the board's hexes know nothing of.
class TestFight {
public:
    TestFight(const Table& real, PieceId unit)
        : m_state(real.state), m_table(real.rules, m_state), m_unit(unit), m_enemy(real.pieceCount()) {
        Cell ground = real[unit].at;
        for (int index = real.board().size() - 1; index >= 0; --index)
            if (const HexFacts& facts = real.facts(Cell(index));
                facts.terrain == 0 && !facts.hill && facts.level == real.facts(real[unit].at).level)
                ground = Cell(index);
        m_state.pieces.push_back({other(real[unit].side), UnitType::MediumInfantry, Fate::Active, ground});
    }
    TestFight(const TestFight&) = delete;
    TestFight& operator=(const TestFight&) = delete;
    ~TestFight() = default;

    /// Its dice, after the lines of any special rule or terrain that changes them.
    int dice(Strike::Kind kind, Events& card) const {
        Events reasons;
        const int count = diceFor(m_table, strike(kind), &reasons);
        for (const Event& reason : std::span(reasons).subspan(1))
            if (std::ranges::count(card, reason.key, &Event::key) == 0)
                card.push_back(reason);
        return count;
    }
    FaceSheet faces(Strike::Kind kind, UnitType against) {
        const UnitType usual = std::exchange(m_state.pieces.back().type, against);
        FaceSheet sheet = facesFor(m_table, strike(kind), Explained::Yes);
        m_state.pieces.back().type = usual;
        return sheet;
    }
    FaceSheet suffered() const {
        return facesFor(m_table, strikeOf(m_table, Strike::Kind::Attack, m_enemy, m_unit), Explained::Yes);
    }
    bool mayEvade() const { return m_table.allows(house::Act::Evade, m_unit, m_enemy, true); }

private:
    Strike strike(Strike::Kind kind) const {
        Strike made = strikeOf(m_table, kind, m_unit, m_enemy);
        made.reply = kind == Strike::Kind::BattleBack;
        return made;
    }

    State m_state;
    Table m_table;
    PieceId m_unit;
    PieceId m_enemy;
};

} // namespace

Events unitCard(const Table& table, PieceId piece) {
    using Kind = Strike::Kind;
    const Allowance allowance = allowanceOf(table, piece);
    if (!table.isUnit(piece))
        return {table.event("move.leader"_rule, "card.moves"_say, Count{allowance.move})};
    const UnitFigures& figures = table.figures(piece);
    Events card{table.event(figuresRule, "card.blocks"_say, table[piece].blocks, table[piece].startBlocks,
                            figures.colour)};
    const int farthest = std::max({allowance.move, allowance.charge, allowance.march});
    card.push_back(table.event(
        figuresRule, farthest == allowance.moveAndAttack ? "card.moves"_say : "card.moves-and-attacks"_say,
        Count{farthest}, std::max(allowance.moveAndAttack, allowance.charge)));
    TestFight fight(table, piece);
    Events changes;
    const int attack = fight.dice(Kind::Attack, changes);
    card.push_back(figures.attackDice == 0 ? table.event("elephant.dice"_rule, "card.elephant-dice"_say, attack)
                                           : table.event("dice.count"_rule, "card.dice"_say, attack,
                                                         fight.dice(Kind::BattleBack, changes)));
    const int range = table.range(piece);
    if (range > 0)
        card.push_back(
            table.event("fire.dice"_rule, "card.fires"_say, Count{fight.dice(Kind::Fire, changes)}, range));

    const FaceSheet usual = fight.faces(Kind::Attack, UnitType::MediumInfantry);
    card.push_back(
        table.event(usual.swordsWhy().rule, usual.swordsHit ? "card.swords"_say : "card.no-swords"_say));
    for (const Kind kind : {Kind::BattleBack, Kind::Fire}) {
        const FaceSheet onLight = fight.faces(kind, UnitType::LightInfantry);
        if (onLight.swordsHit && (kind == Kind::Fire ? range > 0 : !usual.swordsHit))
            card.push_back(table.event(onLight.swordsWhy().rule,
                                       fight.faces(kind, UnitType::HeavyInfantry).swordsHit
                                           ? "card.swords-when"_say
                                           : "card.swords-some"_say,
                                       Term{"strike", strikeIds[indexOf(kind)]}));
    }
    if (usual.helmets > 0)
        card.push_back(table.event(
            usual.helmets < mostDice ? usual.helmetsWhyNot().rule : usual.helmetsWhy().rule,
            usual.helmets < mostDice ? "card.some-helmets"_say : "card.helmets"_say, Count{usual.helmets}));
    const FaceSheet suffered = fight.suffered();
    if (const int ignored = suffered.swords.total(); ignored > 0)
        card.push_back(table.event(suffered.swords.why(0).rule,
                                   ignored >= mostDice ? "card.ignores-all"_say : "card.ignores"_say,
                                   Count{ignored}));
    if (suffered.leaderCancels != FaceSheet::Cancel::Nothing)
        card.push_back(table.event(suffered.cancelRule,
                                   suffered.leaderCancels == FaceSheet::Cancel::SwordAndFlag
                                       ? "card.cancels-both"_say
                                       : "card.cancels"_say,
                                   table.helperOf(piece)));
    constexpr std::array evades{"card.evades-never"_say, "card.evades-anyone"_say, "card.evades-heavy"_say,
                                "card.evades-foot"_say};
    card.push_back(table.event("combat.evade"_rule, figures.evades == Evades::Never && fight.mayEvade()
                                                        ? "card.evades-special"_say
                                                        : evades[indexOf(figures.evades)]));
    card.push_back(
        table.event("retreat.distance"_rule, "card.retreats"_say, Count{hexesPerFlag(table, piece)}));
    for (const auto& special : table.rules.specials)
        if (special->carriesPilum(table, piece))
            card.push_back(table.event(special->rule, "card.pilum"_say));
    if (!changes.empty())
        card.push_back(table.event("dice.count"_rule, "card.included"_say));
    card.insert(card.end(), changes.begin(), changes.end());
    return card;
}

ReferenceCard referenceCard(Scenario scenario, PieceId unit) {
    const Board board(scenario.map.board);
    const auto apart = [&](Hex hex) {
        int nearest = 3;
        for (const Army& army : scenario.armies)
            for (const Piece& leader : army.leaders)
                nearest = leader.at ? std::min(nearest, distance(hex, *leader.at)) : nearest;
        const Ground& ground = scenario.map.at(hex);
        const bool isTaken = std::ranges::any_of(scenario.armies, [hex](const Army& army) {
            return std::ranges::count(army.units, hex, &Piece::at) > 0;
        });
        return std::tuple(!isTaken, ground.kind.empty() && !ground.hill, nearest, -ground.level);
    };
    Piece& piece = *scenario.piece(unit.index());
    piece.at = std::ranges::max(board.hexes(), {}, apart);
    for (const char* key : {"blocks", "status", "moved"})
        piece.details.erase(key);
    // The card is that of a unit on the board, which one that arrives later would not be.
    for (RuleSetting& figuresRule : scenario.rules)
        if (figuresRule.kind == "reinforcements" &&
            figuresRule.parameters.text("group") == piece.details.text("group"))
            figuresRule.enabled = false;
    const auto rules = std::make_shared<const Rules>(std::move(scenario), PlayOptions{Depth::Ruling});
    return {rules, unitCard({*rules, rules->start}, unit)};
}

} // namespace acies::ancients
