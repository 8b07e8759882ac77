#include "model/gboh/turn/leader_range.h"

#include <set>

namespace acies::gboh {

Cells cellsInRange(const Table& table, PieceId leader) {
    const Side side = table[leader].side;
    std::set<Cell> reached{table[leader].at};
    Cells edge{table[leader].at};
    for (int left = table.rating(leader, Rating::Range); left > 0; --left) {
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
    return {reached.begin(), reached.end()};
}

bool isInRange(const Table& table, PieceId leader, PieceId unit) {
    if (table.distance(leader, unit) > table.rating(leader, Rating::Range))
        return false;
    const Cells range = cellsInRange(table, leader);
    return std::ranges::any_of(table.cellsOf(unit),
                               [&range](Cell cell) { return std::ranges::binary_search(range, cell); });
}

} // namespace acies::gboh
