#include "model/gboh/spqr/rally.h"

#include "model/gboh/missiles.h"
#include "model/gboh/spqr/rout.h"

#include <set>

namespace acies::gboh::spqr {
namespace {

using enum UnitType;
constexpr RuleId rule = "F-RAL-1"_rule;

/// F-ORD-3
bool isInRange(const Table& table, PieceId leader, PieceId unit) {
    const Side side = table[leader].side;
    std::set<Cell> reached{table[leader].at};
    Cells edge{table[leader].at};
    for (int left = table.counter(leader).range - table[leader].hits; left > 0; --left) {
        for (const Cell from : std::exchange(edge, {})) {
            for (const Cell cell : table.board().neighbours(from)) {
                if (!cell || reached.contains(cell) || !table.isPassable(cell))
                    continue;
                const Pieces there = table.unitsAt(cell);
                if (there.empty() ? table.isControlledBy(other(side), cell) : table[there.front()].side != side)
                    continue;
                reached.insert(cell);
                edge.push_back(cell);
            }
        }
    }
    return std::ranges::any_of(table.cellsOf(unit), [&reached](Cell cell) { return reached.contains(cell); });
}

/// F-HD
bool canHarass(const Table& table, PieceId enemy, PieceId unit) {
    const int distance = table.distance(enemy, unit);
    const int faster = table.counter(enemy).ma - table.counter(unit).ma;
    const bool onFoot =
        table.is(enemy, {SK}) || (table.is(enemy, {LI}) && table.counter(enemy).missile != Missile::Bow);
    const bool inReach = onFoot ? distance == 2 && faster >= 0
                                : table.is(enemy, {LC}) && distance <= 4 && faster > 0 && !table.is(unit, {SK});
    return inReach && !table.inEnemyZone(enemy) && canSee(table, enemy, unit);
}

Refusal whyUnsafe(const Table& table, PieceId unit) {
    if (std::ranges::any_of(table.cellsOf(unit),
                            [&table](Cell cell) { return table.terrain(cell) != Terrain::Clear; }))
        return table.event(rule, "gboh.refuse.not-clear"_say, unit);
    for (const PieceId enemy : table.pieces()) {
        if (!table.isUnit(enemy) || table[enemy].side == table[unit].side)
            continue;
        const bool shoots = table.stands(enemy) && table.hasMissiles(enemy);
        if (table.distance(enemy, unit) == 1 ||
            (shoots && (isWithinReach(table, enemy, unit) || canHarass(table, enemy, unit))))
            return table.event(rule, "gboh.refuse.unsafe"_say, unit, enemy);
    }
    return std::nullopt;
}

struct RollForHits {
    PieceId unit;
    bool wasDepleted = false;

    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, wasDepleted ? 2 : 0, "F-RAL-2"_rule, "gboh.mod.depleted"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        modifier(table, prompt.reasons);
        return askForDie(prompt, unit, "rally-hits",
                         table.event("F-RAL-2"_rule, "gboh.ask.rally-hits"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        const std::string roll = std::to_string(std::min(answer.value + modifier(game, nullptr), 8));
        const int hits =
            game.rules.charts.number("rally-hits", game.counter(unit).tq <= 5 ? "tq-to-5" : "tq-from-6", roll)
                .value_or(0);
        game.hit(unit, std::min(hits, game.tq(unit) - 1), "F-RAL-2"_rule);
    }
};

struct Rally {
    PieceId leader;
    PieceId unit;

    int needed(const Table& table) const { return table.counter(leader).initiative - table[leader].hits + 1; }
    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, table[unit].has(Mark::Depleted) ? 1 : 0, rule, "gboh.mod.depleted"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        modifier(table, prompt.reasons);
        return askForDie(prompt, unit, "rally",
                         table.event(rule, "gboh.ask.rally"_say, leader, unit, needed(table)));
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = answer.value + modifier(game, nullptr);
        if (roll > needed(game)) {
            game.say(rule, "gboh.fails"_say, unit, roll);
            return roll > game.counter(unit).tq ? game.eliminate(unit, rule) : game.then({runOn(unit)});
        }
        game.then({RollForHits{unit, game[unit].has(Mark::Depleted)}});
        game.say("F-RAL-2"_rule, "gboh.rallies"_say, unit);
        game.mark(unit, Mark::Routed, false);
        game.mark(unit, Mark::Depleted);
        game.change(unit).hits = 0;
        if (game.counter(unit).missile != Missile::None && !game.is(unit, mounted)) {
            game.mark(unit, Mark::MissileLow, false);
            game.mark(unit, Mark::MissileNone);
        }
    }
};

} // namespace

Refusal whyNotRally(const Table& table, PieceId leader, PieceId unit) {
    if (table.rules.simple)
        return table.event("S-RES-5"_rule, "gboh.refuse.no-rally"_say);
    if (!table.is(leader, {Leader}) || !table.isUnit(unit) || table.stands(unit) ||
        table[unit].side != table[leader].side)
        return table.event(rule, "gboh.refuse.rally"_say);
    if (!isInRange(table, leader, unit))
        return table.event("F-ORD-3"_rule, "gboh.refuse.out-of-command"_say, unit, leader);
    return whyUnsafe(table, unit);
}

Step rally(PieceId leader, PieceId unit) {
    return Rally{leader, unit};
}

} // namespace acies::gboh::spqr
