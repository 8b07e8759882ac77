#include "model/gboh/spqr/engaged.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId fallBackRule = "F-ENG-4"_rule;

Pieces opponentsOf(const Table& table, PieceId unit) {
    Pieces found = table.pieces();
    std::erase_if(found, [&](PieceId enemy) {
        return !table[enemy].has(Mark::Engaged) || !areLocked(table, unit, enemy);
    });
    return found;
}

struct Engage {
    static void run(Game& game) {
        const Shock& shock = game.shock();
        std::array sides{shock.attackers, shock.defenders};
        for (Pieces& side : sides)
            std::erase_if(side,
                          [&](PieceId unit) { return !game.stands(unit) || holds(shock.advanced, unit); });
        const bool goesOn = game.rules.book.engaged && !sides[0].empty() && !sides[1].empty();
        for (const Pieces& side : {shock.attackers, shock.defenders}) {
            for (const PieceId unit : side) {
                const bool stays = goesOn && (holds(sides[0], unit) || holds(sides[1], unit));
                if (stays && !game[unit].has(Mark::Engaged))
                    game.say("F-ENG-1"_rule, "gboh.engaged"_say, unit);
                game.mark(unit, Mark::Engaged, stays);
            }
        }
        releaseTheDisengaged(game);
    }
};

struct ForcedDisengagement {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        prompt.options.append(waysToDisengage(table, unit));
        prompt.piece = unit;
        return !prompt.options.empty() &&
               prompt.choose(table[unit].side, table.event(fallBackRule, "gboh.ask.disengage"_say, unit));
    }
    static void take(Game& game, const Answer& answer) { disengage(game, answer.piece, answer.cell); }
};

} // namespace

Step engage() {
    return Engage{};
}

bool areLocked(const Table& table, PieceId unit, PieceId enemy) {
    const auto holdsInZone = [&table](PieceId one, PieceId another) {
        return std::ranges::any_of(table.cellsOf(another),
                                   [&](Cell cell) { return table.controls(one, cell); });
    };
    return table.stands(unit) && table.stands(enemy) && table[unit].side != table[enemy].side &&
           (holdsInZone(unit, enemy) || holdsInZone(enemy, unit));
}

void releaseTheDisengaged(Game& game) {
    for (int index = 0; index < game.pieceCount(); ++index)
        if (const PieceId unit(index); game[unit].has(Mark::Engaged) && opponentsOf(game, unit).empty())
            game.mark(unit, Mark::Engaged, false);
}

std::vector<Answer> waysToDisengage(const Table& table, PieceId unit) {
    if (!table.stands(unit) || !table.isEngaged(unit) || table[unit].second || table.stackOf(unit).size() > 1 ||
        !table.is(unit, cavalry | UnitTypes{UnitType::SK, UnitType::LI}))
        return {};
    const Pieces opponents = opponentsOf(table, unit);
    std::vector<Answer> found;
    for (const Cell cell : table.board().neighbours(table[unit].at)) {
        const auto holdsIt = [&](PieceId enemy) {
            return table.pace(enemy) >= table.counter(unit).ma || table.distance(enemy, cell) <= 1;
        };
        if (cell && !table.topAt(cell) && !costOf(table, unit, table.cellsOf(unit), {cell}).barred &&
            !table.isControlledBy(other(table[unit].side), cell) && std::ranges::none_of(opponents, holdsIt))
            found.push_back({.verb = Verb::Disengage, .piece = unit, .cell = cell});
    }
    return found;
}

void disengage(Game& game, PieceId unit, Cell cell) {
    const int hits = terrainHits(game, unit, {cell});
    game.say(Tone::Heading, fallBackRule, "gboh.disengages"_say, unit, cell);
    game.then({routIfBroken(unit)});
    game.then(leaderEvasionsFrom(game, game[unit].side, {cell}, 0));
    game.mark(unit, Mark::Engaged, false);
    game.note(unit, Deed::Activated, false);
    game.shift({unit}, {cell});
    game.hit(unit, hits, "F-TER"_rule);
    releaseTheDisengaged(game);
}

Step forcedDisengagement(PieceId unit) {
    return ForcedDisengagement{unit};
}

} // namespace acies::gboh::spqr
