#include "model/gboh/combat/sight.h"

#include "model/hex/sight_line.h"

namespace acies::gboh {

std::pair<Cell, Cell> lineOfFire(const Table& table, PieceId shooter, PieceId target) {
    const auto nearestTo = [&table](PieceId piece, PieceId another) {
        return std::ranges::min(table.cellsOf(piece), {},
                                [&](Cell cell) { return table.distance(another, cell); });
    };
    return {nearestTo(shooter, target), nearestTo(target, shooter)};
}

bool passesThrough(const Table& table, PieceId unit, Cell from, Cell to, Aspect aspect) {
    if (table.is(unit, {UnitType::SC}))
        return aspect == Aspect::Front;
    const auto [one, another] = sidesOf(table[unit].facing, aspect);
    return !(entrySides(table.board().hex(to), table.board().hex(from)) & Directions{one, another}).empty();
}

bool canSee(const Table& table, PieceId shooter, PieceId target) {
    const auto [from, to] = lineOfFire(table, shooter, target);
    return obstructions(table, from, to).empty();
}

Cells obstructions(const Table& table, Cell from, Cell to, UnitTypes ignored) {
    const Pieces shooters = table.unitsAt(from);
    const auto [lower, higher] = std::minmax({table.level(from), table.level(to)});
    const auto blocks = [&](Hex hex) {
        const Cell cell = table.board().cell(hex);
        if (!cell || table.level(cell) < lower)
            return false;
        const bool arcsOver = !shooters.empty() && table.counter(shooters.front()).missile == Missile::Bow &&
                              table.board().distance(from, cell) < table.board().distance(cell, to);
        const Pieces there = table.unitsAt(cell);
        const bool holdsUnit = !there.empty() && there != shooters && there != table.unitsAt(to) &&
                               !table.is(there.front(), ignored) && !table.counter(there.front()).isMount;
        return table.level(cell) > higher || table.terrain(cell) == Terrain::Woods ||
               table.terrain(cell) == Terrain::Village || (holdsUnit && !arcsOver);
    };
    const SightLine line = sightLine(table.board().hex(from), table.board().hex(to));
    Cells found;
    for (const std::vector<Hex>* hexes : {&line.crossed, &line.left, &line.right})
        for (const Hex hex : *hexes)
            if (blocks(hex))
                found.push_back(table.board().cell(hex));
    return found;
}

Aspect aspectToward(const Table& table, PieceId unit, Cell cell) {
    const Cell half =
        std::ranges::min(table.cellsOf(unit), {}, [&](Cell own) { return table.board().distance(own, cell); });
    return passesThrough(table, unit, half, cell, Aspect::Front)   ? Aspect::Front
           : passesThrough(table, unit, half, cell, Aspect::Flank) ? Aspect::Flank
                                                                   : Aspect::Rear;
}

} // namespace acies::gboh
