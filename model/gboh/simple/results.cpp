#include "model/gboh/simple/results.h"

namespace acies::gboh::simple {
namespace {

/// S-RES-5, S-RES-6. Returns whether the unit is still there.
bool breakUnit(Game& game, PieceId unit) {
    if (!game.counter(unit).hasReducedSide || game[unit].has(Mark::Reduced)) {
        game.tell(
            game.recalled(Point::RoutsForGood, game.event("S-RES-5"_rule, "gboh.routs-for-good"_say, unit)));
        game.eliminate(unit, "S-RES-5"_rule);
        return false;
    }
    game.mark(unit, Mark::Reduced);
    game.change(unit).hits = 0;
    game.tell(game.recalled(Point::ReducedSide, game.event("S-RES-6"_rule, "gboh.flips"_say, unit)));
    return true;
}

struct Retreat {
    PieceId unit;
    /// Where the enemy stood.
    Cell from;

    /// Straight away from the enemy first, and off the map last.
    std::vector<Cells> ends(const Table& table) const {
        const Cells own = table.cellsOf(unit);
        const auto isOpen = [&](Cell cell) {
            return !cell || holds(own, cell) ||
                   (table.isPassable(cell) && table.unitsAt(cell).empty() &&
                    !table.isControlledBy(other(table[unit].side), cell));
        };
        std::vector<std::pair<std::pair<bool, int>, Cells>> ranked;
        const Hex enemy = table.board().hex(from);
        const Hex nearest = table.board().hex(
            std::ranges::min(own, {}, [&](Cell half) { return table.board().distance(half, from); }));
        for (const Aspect aspect : {Aspect::Rear, Aspect::Flank}) {
            for (const Direction way : sidesOf(table[unit].facing, aspect)) {
                // In doubled coordinates, a row counts three times in a squared distance.
                const Hex to = neighbour(nearest, way);
                const int away = (to.x - enemy.x) * (to.x - enemy.x) + 3 * (to.y - enemy.y) * (to.y - enemy.y);
                if (const Cells cells = shifted(table, own, way); std::ranges::all_of(cells, isOpen))
                    ranked.push_back({{holds(cells, Cell()), -away}, cells});
            }
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& end) { return end.first; });
        std::vector<Cells> found;
        found.reserve(ranked.size());
        for (const auto& [rank, cells] : ranked)
            found.push_back(rank.first ? Cells{Cell()} : cells);
        return found;
    }

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit))
            return false;
        for (const Cells& end : ends(table))
            prompt.offer({.verb = Verb::Retreat, .piece = unit, .cell = end.front()});
        prompt.piece = unit;
        return !prompt.options.empty() &&
               prompt.choose(table[unit].side, table.event("S-RES-4"_rule, "gboh.ask.retreat-to"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        if (!answer.cell) {
            game.say("S-RES-4"_rule, "gboh.off-map"_say, unit);
            for (const PieceId member : game.stackOf(unit))
                game.eliminate(member, "S-RES-4"_rule);
            return;
        }
        const std::vector<Cells> ways = ends(game);
        game.say("S-RES-4"_rule, "retreat.made"_say, unit, answer.cell);
        game.move(game.stackOf(unit),
                  *std::ranges::find(ways, answer.cell, [](const Cells& end) { return end.front(); }));
    }
    void run(Game& game) const {
        if (!game.isUnit(unit))
            return;
        if (!game.plays(Point::CorneredRouts))
            return game.tell(game.recalled(Point::CorneredRouts,
                                           game.event("S-RES-4"_rule, "gboh.cornered-stay"_say, unit)));
        game.tell(game.recalled(Point::CorneredRouts, game.event("S-RES-4"_rule, "gboh.cornered"_say, unit)));
        // A unit that flips must retreat too, so its reduced side does not save it.
        for (const PieceId member : game.stackOf(unit))
            game.eliminate(member, "S-RES-4"_rule);
    }
};

struct Rout {
    PieceId unit;
    Cell from;
    bool onlyIfBroken = false;

    void run(Game& game) const {
        if (!game.isUnit(unit))
            return;
        PieceId flipped;
        for (const PieceId member : game.stackOf(unit)) {
            const bool isBroken = game.isBroken(member);
            if (isBroken)
                game.tell(game.recalled(Point::HitsRout,
                                        game.event("S-RES-2"_rule, "gboh.hits-reach-tq"_say, member)));
            if ((isBroken || !onlyIfBroken) && breakUnit(game, member))
                flipped = member;
        }
        if (flipped)
            game.then({Retreat{flipped, from}});
    }
};

struct RoutCheck {
    PieceId unit;
    Cell from;
    Small addition;

    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, addition, "S-CRT"_rule, "gboh.mod.result"_say);
        sum.add(table, table.figure(Point::RoutCheckModifier), "S-RES-1"_rule, "gboh.mod.setting"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        modifier(table, prompt.reasons);
        prompt.explain(
            table.recalled(Point::RoutCheck, table.event("S-RES-1"_rule, "gboh.rout-check-rule"_say)));
        return table.isUnit(unit) &&
               askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event("S-RES-1"_rule, "gboh.ask.rout-check"_say, unit, table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = game.rolled(answer) + modifier(game, nullptr);
        const bool fails = roll > game.tq(unit);
        game.say("S-RES-1"_rule, fails ? "gboh.fails"_say : "gboh.passes"_say, unit, roll);
        game.then({fails ? Step(Rout{unit, from}) : Retreat{unit, from}});
    }
};

} // namespace

Step routIfBroken(PieceId unit, Cell from) {
    return Rout{unit, from, true};
}

Step rout(PieceId unit, Cell from) {
    return Rout{unit, from};
}

Step routCheck(PieceId unit, Cell from, int addition) {
    return RoutCheck{unit, from, addition};
}

Step retreat(PieceId unit, Cell from) {
    return Retreat{unit, from};
}

} // namespace acies::gboh::simple
