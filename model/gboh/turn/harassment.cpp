#include "model/gboh/turn/harassment.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/combat/sight.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/reach.h"
#include "model/gboh/turn/reactions.h"

namespace acies::gboh {
namespace {

using enum UnitType;
constexpr int longestDart = 4;

RuleId harassmentRuleOf(const Table& table) {
    return table.rules.simple ? "S-MIS-2"_rule : "F-HD"_rule;
}

/// The hexes from `from` to one next to the target; empty if there is no such path.
Cells pathOf(const Table& table, PieceId unit, PieceId target, Cell from) {
    for (const Direction way : sidesOf(table[unit].facing, Aspect::Front)) {
        const Cell cell = table.next(from, way);
        if (!cell || table.distance(target, cell) >= table.distance(target, from) ||
            !table.unitsAt(cell).empty() || !table.isPassable(cell) || table.isRough(cell) ||
            std::abs(table.level(cell) - table.level(from)) > 1 || spqr::balksAt(table, unit, cell))
            continue;
        if (table.distance(target, cell) == 1)
            return {cell};
        Cells path =
            table.isControlledBy(table[target].side, cell) ? Cells() : pathOf(table, unit, target, cell);
        if (path.empty())
            continue;
        path.insert(path.begin(), cell);
        return path;
    }
    return {};
}

struct Return {
    PieceId unit;
    Cell home;
    Small facing;

    void run(Game& game) const {
        game.now.march = {};
        if (!game.isUnit(unit) || !game.unitsAt(home).empty() || !game.isPassable(home))
            return;
        game.change(unit).at = home;
        game.change(unit).facing = facing;
    }
};

} // namespace

Refusal whyNoHarassment(const Table& table, PieceId unit, PieceId target) {
    const int distance = table.distance(unit, target);
    const int faster = table.counter(unit).ma - table.counter(target).ma;
    const bool onFoot = table.is(unit, {SK, LI}) && table.counter(unit).missile != Missile::Bow;
    if (onFoot ? distance != 2 || faster < 0
               : !table.is(unit, {LC}) || distance < 2 || distance > longestDart || faster <= 0 ||
                     table.is(target, {SK}))
        return table.event(harassmentRuleOf(table), "gboh.refuse.harass"_say);
    if (table.isEngaged(target))
        return table.event("F-ENG-2"_rule, "gboh.refuse.engaged"_say, target);
    if (table.inEnemyZone(unit))
        return table.event(harassmentRuleOf(table), "gboh.refuse.in-zone"_say, unit);
    if (!canSee(table, unit, target))
        return table.event("F-MIS-2"_rule, "gboh.refuse.no-sight"_say, target);
    return std::nullopt;
}

Refusal whyNotHarass(const Table& table, PieceId unit, PieceId target) {
    if (table.rules.simple && !table.plays(Point::HitAndRun))
        return table.event(harassmentRuleOf(table), "gboh.refuse.switched-off"_say);
    if (!table.isUnit(target) || table[target].side == table[unit].side)
        return table.event(harassmentRuleOf(table), "refuse.not-enemy"_say);
    if (!table.hasMissiles(unit) || table[unit].has(Mark::Column) || table[unit].second ||
        table.stackOf(unit).size() > 1)
        return table.event(harassmentRuleOf(table), "gboh.refuse.no-missiles"_say, unit);
    if (Refusal refusal = whyNoHarassment(table, unit, target))
        return refusal;
    if (table.did(unit, Deed::OutOfCommand))
        return table.event("S-CMD-3"_rule, "gboh.refuse.shy"_say, unit);
    if (pathOf(table, unit, target, table[unit].at).empty())
        return table.event(harassmentRuleOf(table), "gboh.refuse.no-dart"_say, unit, target);
    return std::nullopt;
}

void harass(Game& game, PieceId unit, PieceId target) {
    game.say(Tone::Heading, harassmentRuleOf(game), "gboh.harasses"_say, unit, target);
    if (game.rules.simple)
        game.caution(Point::HitAndRun, harassmentRuleOf(game), "gboh.hit-and-run-borrowed"_say);
    Leg leg{{unit}, {}, game.cellsOf(unit)};
    for (const Cell cell : pathOf(game, unit, target, game[unit].at))
        leg.strides.push_back(
            {{cell}, game[unit].facing, allowanceOf(game, unit), 0, {spqr::shyingHits(game, unit, cell)}});
    game.now.march = {.kind = March::Kind::Dart, .legs = {leg}, .target = target};
    game.then({reactAndMarch(), fire(unit, target), Return{unit, game[unit].at, game[unit].facing}});
}

} // namespace acies::gboh
