// After some cards, idle units that are linked to a leader roll to regain a block each.
#include "model/ancients/combat/retreat.h"
#include "model/ancients/combat/strike.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::line_rally {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          cards(source.cards()),
          rolled(source.number("dice")),
          reach(source.number("reach")),
          great(source.leaders("great-leaders")),
          greatReach(source.number("great-reach")),
          swordTypes(source.rules.unitTypes.allNamed(source.parameters.words("sword-types"))),
          swordUnits(source.number("sword-units")),
          lastTurn(source.counter("turn")) {}

    /// Whether a chain of friendly-held hexes leads from the leader to the unit in so many steps.
    static bool linked(const Table& table, PieceId leader, PieceId unit, int steps) {
        std::vector<Cell> reached{table[leader].at};
        for (std::size_t done = 0; steps > 0; --steps)
            for (const std::size_t end = reached.size(); done < end; ++done)
                for (const Cell cell : table.board().neighbours(reached[done]))
                    if (table.isActive(table.pieceAt(cell)) && std::ranges::count(reached, cell) == 0)
                        reached.push_back(cell);
        return std::ranges::count(reached, table[unit].at) > 0;
    }
    Refusal whyNotEligible(const Table& table, PieceId unit) const {
        if (!table.isActive(unit) || !who.has(table, unit))
            return table.event(rule, "refuse.never-rallies"_say, unit);
        // In Epic the rally is for the sections that the card went to.
        const auto covers = [&](const CardPlay& play) {
            return cards.has(play.acting) && !(play.generals & table.sections(unit)).empty();
        };
        if (table.isStrict() && !table.inHand().generals.empty() &&
            std::ranges::none_of(table.turn().plays, covers))
            return table.event(rule, "refuse.wrong-card"_say, table.playOf(unit).acting);
        const PieceState& state = table[unit];
        if (state.blocks >= state.startBlocks)
            return table.event(rule, "refuse.whole"_say, unit);
        if ((state.moved > 0 && !state.has(Mark::Swapped)) || state.has(Mark::Battled))
            return table.event(rule, "refuse.has-acted"_say, unit);
        const auto reaches = [&](PieceId leader) {
            return table.isActive(leader) && table[leader].isLeader() && table.helps(leader, unit) &&
                   linked(table, leader, unit, great.has(leader) ? greatReach : reach);
        };
        if (std::ranges::none_of(table.pieces(), reaches))
            return table.event(rule, "refuse.no-leader-near"_say, unit);
        return std::nullopt;
    }
    bool serves(const Table& table, Face face, PieceId unit) const {
        if (face == Face::Flag)
            return canRetreat(table, unit, hexesPerFlag(table, unit));
        return face == Face::Sword ? table.is(unit, swordTypes)
                                   : face == Face::Helmet || face == table.figures(unit).colour;
    }

    void at(Moment moment, Game& game) const override {
        const auto eligible = [&](PieceId unit) { return !whyNotEligible(game, unit); };
        if (moment == Moment::TurnEnds && !(cards & game.cardsOn()).empty() &&
            lastTurn.of(game) != game.turn().number && std::ranges::any_of(game.pieces(), eligible))
            use(game, action());
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (!table.isStrict() && who.armies.has(table.turn().side))
            candidates.add(action());
    }
    Refusal whyNotUse(const Table& table, const Answer& /*answer*/) const override {
        return whyNotUnder(table, rule, cards);
    }
    void use(Game& game, const Answer& answer) const override;
    Event label(const Table& table, const Answer& /*answer*/) const override {
        return table.event(rule, "use.line-rally"_say, table.turn().side);
    }

    Who who;
    Cards cards;
    int rolled;
    int reach;
    Leaders great;
    int greatReach;
    UnitTypes swordTypes;
    int swordUnits;
    Counter lastTurn;
};

/// The most units that the dice can serve, one each. By Hall's theorem that is the least, over the sets of
/// faces, of the units that those faces serve plus the dice that show another.
class DiceAssignment {
public:
    explicit DiceAssignment(const std::vector<Answer>& uses) {
        for (const Answer& use : uses)
            m_facesOf[use.piece] |= 1U << static_cast<unsigned>(int{use.value});
        for (unsigned set = 0; set < sets; ++set)
            for (const auto& [unit, faces] : m_facesOf)
                m_units[set] += (faces & set) != 0 ? 1 : 0;
    }

    int most(const Faces& dice, PieceId without) const {
        const unsigned its = m_facesOf.at(without);
        int least = mostPieces;
        for (unsigned set = 0; set < sets; ++set) {
            int count = m_units[set] - ((its & set) != 0 ? 1 : 0);
            for (const Face face : allFaces)
                count += (set >> indexOf(face) & 1U) == 0 ? dice[face] : 0;
            least = std::min(least, count);
        }
        return least;
    }

private:
    static constexpr unsigned sets = 1U << allFaces.size();

    std::map<PieceId, unsigned> m_facesOf;
    std::array<int, sets> m_units{};
};

/// The eligible units are marked Chosen, since a retreat may break a link. A sword counts once for each unit
/// that it can serve.
struct Restore {
    Small index;
    Faces left;

    Faces after(const Answer& use) const {
        Faces rest = left;
        rest.add(static_cast<Face>(int{use.value}), -1);
        return rest;
    }
    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        std::vector<Answer> uses;
        for (const Face face : {Face::Green, Face::Blue, Face::Red, Face::Sword, Face::Helmet, Face::Flag})
            for (const PieceId unit : table.pieces())
                if (left[face] > 0 && table.isUnit(unit) && table[unit].has(Mark::Chosen) &&
                    rule.serves(table, face, unit))
                    uses.push_back({.verb = Verb::Restore, .piece = unit, .value = static_cast<int>(face)});
        // The default restores the most blocks, and of those ways the one with the fewest retreats.
        const DiceAssignment assignment(uses);
        std::multimap<std::tuple<int, bool, int>, Answer> ranked;
        for (const Answer& use : uses) {
            Faces standing = after(use);
            standing.add(Face::Flag, -standing[Face::Flag]);
            ranked.emplace(std::tuple(-assignment.most(after(use), use.piece),
                                      use.value == static_cast<int>(Face::Flag),
                                      -assignment.most(standing, use.piece)),
                           use);
        }
        for (const auto& [rank, use] : ranked)
            prompt.offer(use);
        prompt.offer({Verb::Done});
        return !uses.empty() &&
               prompt.choose(table.turn().side, table.event(rule.rule, "ask.restore"_say, left));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Restore || !answer.piece)
            return std::nullopt;
        const Rule& rule = table.special<Rule>(index);
        return rule.whyNotEligible(table, answer.piece)
            .value_or(table.event(rule.rule, "refuse.no-die"_say, answer.piece));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Done)
            return run(game);
        const RuleRef rule = game.special<Rule>(index).rule;
        const auto face = static_cast<Face>(int{answer.value});
        tellDie(game, face, true, game.why(rule, "die.restores"_say, answer.piece));
        game.restoreBlock(answer.piece, rule);
        game.mark(answer.piece, Mark::Chosen, false);
        game.then(Restore{index, after(answer)});
        if (face == Face::Flag)
            game.then(retreat(answer.piece, hexesPerFlag(game, answer.piece)));
    }
    void run(Game& game) const { game.clearMarks({Mark::Chosen}); }
};

struct Roll {
    Small index;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        for (const PieceId unit : table.pieces())
            if (prompt.reasons != nullptr && !rule.whyNotEligible(table, unit))
                prompt.explain(table.event(rule.rule, "why.may-rally"_say,
                                           Count{table[unit].startBlocks - table[unit].blocks}, unit));
        return prompt.roll(table.turn().side, rule.rolled, Purpose::Rally,
                           table.event(rule.rule, "ask.rally"_say, table.turn().side));
    }
    void take(Game& game, const Answer& answer) const {
        const Rule& rule = game.special<Rule>(index);
        game.say(Tone::Heading, rule.rule, "line-rally.rolled"_say, game.turn().side, answer.faces);
        for (const PieceId unit : game.pieces())
            game.mark(unit, Mark::Chosen, !rule.whyNotEligible(game, unit));
        Faces uses = answer.faces;
        uses.add(Face::Sword, uses[Face::Sword] * (rule.swordUnits - 1));
        game.then(Restore{index, uses});
    }
};

void Rule::use(Game& game, const Answer& /*answer*/) const {
    lastTurn.in(game) = game.turn().number;
    game.then(Roll{index});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("line-rally"_rule, "cards",
                        {selector::who({"foot"}), selector::cards({"line-command"}),
                         field::number("dice", 3, 1, 9), field::number("reach", 2, 0, 9),
                         selector::leaders("great-leaders"), field::number("great-reach", 3, 0, 9),
                         selector::types("sword-types", {"medium-infantry", "heavy-infantry"}),
                         field::number("sword-units", 2, 0, 4)})
        .reading(Reads::LineRally);
}

} // namespace acies::ancients::line_rally
