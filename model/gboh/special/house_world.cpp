#include "model/gboh/special/house_world.h"

#include "model/gboh/aids/overrides.h"
#include "model/scenario/rule_order.h"

namespace acies::gboh {
namespace {

house::Sort sortOf(UnitType type) {
    return type == UnitType::Leader ? house::Sort::Leader : house::Sort::Unit;
}

std::uint64_t typesNamed(const Words& words) {
    UnitTypes types;
    for (const std::string& word : words)
        types.set(*named<UnitType>(typeIds, word));
    return types.bits();
}

} // namespace

const house::Language& houseLanguage() {
    static const house::Language language(
        {.moments = {"always", "action", "battle-start", "turn-start", "turn-end", "hex-entered", "after-roll",
                     "hit", "loss", "arrival"},
         .lacks = {"card",          "showed",         "alike",         "moved",  "dice",
                   "faces",         "swords-ignored", "flags-ignored", "move",   "move-and-attack",
                   "move-and-fire", "range",          "retreat",       "orders", "pick-section",
                   "push",          "become",         "hand",          "order",  "halt",
                   "skip-card",     "section",        "force",         "tag",    "during"},
         .unitTypes = {typeIds.begin(), typeIds.end() - 1},
         .statuses = {"moved", "battled", "hurt", "led", "engaged", "routed", "eliminated", "left", "waiting"},
         .rolls = {"fire", "pre-shock", "shock", "rout-check", "save", "brink", "rally", "rally-hits",
                   "leader-check", "initiative", "trump", "momentum", "seizure", "strategy", "pursuit"},
         .acts = {{{}, {"move", "attack", "fire"}, {}}}});
    return language;
}

void compileHouseRules(Rules& rules) {
    const auto typeOf = [](const Piece& piece) {
        const UnitType type = named<UnitType>(typeIds, piece.type).value_or(UnitType::Leader);
        return std::pair(static_cast<int>(type), sortOf(type));
    };
    house::Compiler compiler(rules.scenario, rules.board, houseLanguage(),
                             {.types = typesNamed, .typeOf = typeOf}, rules.house, rules.problems);
    for (const RuleDeclaration& kind : catalogue().rules) {
        for (const auto& [index, name] : rulesOfKind(rules.scenario, kind.id.text())) {
            if (const auto clauses = clausesOf(rules.scenario.rules[index], rules.scenario)) {
                compiler.add({kind.id, index}, name, *clauses);
                rules.houseRules.emplace_back(index, name);
            }
        }
    }
    compiler.finish();
    for (int piece = 0; piece < std::ssize(rules.start.pieces); ++piece) {
        if (PieceState& state = rules.start.pieces[piece]; rules.house.waits(piece) && state.at) {
            state.at = state.second = {};
            state.marks.set(Mark::Waiting);
        }
    }
}

house::PieceFacts HouseWorld::facts(PieceId piece) const {
    const UnitType type = m_table.counter(piece).type;
    return {m_table[piece].side, m_table[piece].at, static_cast<int>(type), sortOf(type),
            m_table.typeOf(piece)};
}

bool HouseWorld::is(PieceId piece, house::Status status) const {
    using enum house::Status;
    const PieceState& state = m_table[piece];
    switch (status) {
    case Moved: return state.moved || m_table.did(piece, Deed::Moved) || m_table.did(piece, Deed::HasMoved);
    case Battled: return state.has(Mark::Fought);
    case Hurt: return state.hits > 0;
    case Led: return m_table.isUnit(piece) && !m_table.leadersWith({piece}).empty();
    case Engaged: return state.at && m_table.enemyBeside(piece);
    case Routed: return state.has(Mark::Routed);
    case Eliminated: return state.has(Mark::Lost);
    case Left: return !state.at && !state.has(Mark::Lost) && !state.has(Mark::Waiting);
    case Waiting: return state.has(Mark::Waiting);
    default: return false;
    }
}

bool HouseWorld::hasRoom(PieceId piece, Cell cell) const {
    const Cells cells = footprintOf(m_table, {.verb = Verb::Put, .piece = piece, .cell = cell});
    if (whyNoRoom(m_table, piece, cells) || m_table[piece].at == cell)
        return false;
    const Pieces there = m_table.unitsAt(cell);
    const auto isInTheWay = [&](PieceId one) {
        return m_table[one].side != m_table[piece].side && holds(cells, m_table[one].at);
    };
    return std::ranges::none_of(m_table.pieces(), isInTheWay) &&
           (there.empty() || m_table.is(piece, {UnitType::Leader}) || m_table.mayStack(piece, there.front()));
}

house::Scope aboutRoll(const Table& table, const Prompt& prompt) {
    const Shock& shock = table.shock();
    const Pieces& facing = holds(shock.attackers, prompt.piece)   ? shock.defenders
                           : holds(shock.defenders, prompt.piece) ? shock.attackers
                                                                  : Pieces();
    house::Scope scope =
        table.about(prompt.piece, prompt.target || facing.empty() ? prompt.target : facing.front());
    const Words& rolls = houseLanguage().dialect.rolls;
    scope.strike = static_cast<int>(std::ranges::find(rolls, idOf(prompt.purpose)) - rolls.begin());
    return scope;
}

int houseModifier(const Table& table, const Prompt& prompt, Events* reasons) {
    if (!table.rules.house.changes(house::Part::Modifier) || prompt.kind != Prompt::Kind::Roll ||
        !prompt.piece || prompt.purpose == Purpose::House)
        return 0;
    Modifiers sum(reasons);
    house::eachChange(HouseWorld(table), house::Part::Modifier, aboutRoll(table, prompt),
                      [&](const house::Change& change) {
                          sum.add(table, change.amount, change.effect.rule, "gboh.mod.house"_say);
                      });
    return std::clamp(sum.total(), -mostExtra, mostExtra);
}

Refusal Table::forbids(house::Act act, PieceId piece, PieceId target) const {
    if (!rules.house.rulesOn(house::Part::Forbid, act))
        return std::nullopt;
    return house::objection(HouseWorld(*this), house::Part::Forbid, act, about(piece, target));
}

} // namespace acies::gboh
