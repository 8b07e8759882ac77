#include "model/gboh/turn/leader_range.h"

#include <set>

namespace acies::gboh {
namespace {

/// With a unit, only the hexes from which the rest of the range could still reach it.
Cells tracedFrom(const Table& table, PieceId leader, PieceId unit) {
    const Side side = table[leader].side;
    std::set<Cell> reached{table[leader].at};
    Cells edge{table[leader].at};
    for (int left = table.rating(leader, Rating::Range); left > 0; --left) {
        for (const Cell from : std::exchange(edge, {})) {
            for (const Cell cell : table.board().neighbours(from)) {
                if (!cell || reached.contains(cell) || !table.isPassable(cell) ||
                    (unit && table.distance(unit, cell) >= left))
                    continue;
                const Pieces there = table.unitsAt(cell);
                if (there.empty() ? table.isControlledBy(other(side), cell) : table[there.front()].side != side)
                    continue;
                reached.insert(cell);
                edge.push_back(cell);
            }
        }
    }
    return {reached.begin(), reached.end()};
}

} // namespace

Cells cellsInRange(const Table& table, PieceId leader) {
    return tracedFrom(table, leader, {});
}

bool isInRange(const Table& table, PieceId leader, PieceId unit) {
    if (table.distance(leader, unit) > table.rating(leader, Rating::Range))
        return false;
    const Cells range = tracedFrom(table, leader, unit);
    return std::ranges::any_of(table.cellsOf(unit),
                               [&range](Cell cell) { return std::ranges::binary_search(range, cell); });
}

} // namespace acies::gboh
