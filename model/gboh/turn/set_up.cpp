#include "model/gboh/turn/set_up.h"

#include "model/gboh/aids/overrides.h"
#include "model/gboh/turn/between_actions.h"
#include "model/gboh/turn/phases.h"
#include "model/scenario/where.h"

namespace acies::gboh {
namespace {

constexpr RuleId setUpRule = "G-HEX-4"_rule;

/// Null for a piece whose place is fixed.
const Settings* zoneOf(const Table& table, PieceId piece) {
    const Scenario& scenario = table.rules.scenario;
    const std::vector<Group>& groups = scenario.armies[table[piece].side.index()].groups;
    const auto group =
        std::ranges::find(groups, scenario.piece(piece.index())->details.text("group"), &Group::id);
    return table.onMap(piece) && group != groups.end() && group->details.has("set-up")
               ? &group->details.record("set-up")
               : nullptr;
}

struct SetUp {
    static bool setsUpFreely(const Table& table) {
        return std::ranges::any_of(table.pieces(),
                                   [&table](PieceId piece) { return zoneOf(table, piece) != nullptr; });
    }
    static bool asksWhoStarts(const Table& table) {
        return table.rules.simple && std::ranges::none_of(table.rules.scenario.armies, [](const Army& army) {
                   return army.council.flag("first");
               });
    }

    static Refusal whyNot(const Table& table, const Answer& answer) {
        const bool places = answer.verb == Verb::Place;
        if ((!places && answer.verb != Verb::Face) || !table.onMap(answer.piece) ||
            (!places && !table.isUnit(answer.piece)))
            return table.event(setUpRule, "refuse.not-now"_say);
        const Settings* zone = zoneOf(table, answer.piece);
        if (zone == nullptr)
            return table.event(setUpRule, "gboh.refuse.fixed-place"_say, answer.piece);
        if (answer.value < 0 || answer.value > 5)
            return table.event(setUpRule, "refuse.no-such-thing"_say);
        const Cells cells = footprintOf(table, answer);
        if (Refusal refusal = whyNoRoom(table, answer.piece, cells))
            return refusal;
        const Pieces there = table.unitsAt(cells.front());
        if (table.isUnit(answer.piece) && !there.empty() && !holds(there, answer.piece) &&
            !table.mayStack(answer.piece, there.front()))
            return table.event("F-STK"_rule, "refuse.occupied"_say, cells.front());
        const Hexes hexes = hexesWhere(*zone, table.rules.scenario, table.board());
        for (const Cell cell : cells)
            if (!std::ranges::binary_search(hexes, table.board().hex(cell)))
                return table.event(setUpRule, "gboh.refuse.outside-zone"_say, answer.piece, cell);
        return std::nullopt;
    }

    static bool ask(const Table& table, Prompt& prompt) {
        for (const Side side : bothSides)
            if (asksWhoStarts(table) || side == table.state.side)
                prompt.offer({.verb = Verb::Start, .side = side});
        return (setsUpFreely(table) || asksWhoStarts(table)) &&
               askAtRest(prompt, {},
                         setsUpFreely(table) ? table.event(setUpRule, "gboh.ask.set-up"_say)
                                             : table.event("S-SEQ-2"_rule, "gboh.ask.who-starts"_say));
    }

    static void begin(Game& game, Side side) {
        if (game.rules.simple)
            beginPlayerTurn(game, side);
        else
            beginGameTurn(game);
        openBattle(game);
    }
    static void run(Game& game) { begin(game, game.state.side); }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Start)
            return begin(game, answer.side);
        setDown(game, answer);
        game.say(setUpRule, "gboh.sets-up"_say, answer.piece);
    }
};

} // namespace

Step setUp() {
    return SetUp{};
}

std::vector<Answer> setUpTurns(const Table& table, PieceId piece) {
    std::vector<Answer> found;
    for (const int turn : {5, 1})
        if (const Answer answer{.verb = Verb::Face, .piece = piece, .value = (table[piece].facing + turn) % 6};
            !SetUp::whyNot(table, answer))
            found.push_back(answer);
    return found;
}

} // namespace acies::gboh
