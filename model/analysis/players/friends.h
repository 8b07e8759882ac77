#pragma once

#include "model/ancients/table.h"

namespace acies::analysis {

/// For every hex, how many of its neighbours one army holds with a unit or a leader.
class Friends {
public:
    void count(const ancients::Table& table, Side side) {
        m_counts.assign(table.board().size() + 1, 0);
        const auto isOnBoard = [](const ancients::PieceState& piece) { return all(piece.at); };
        for (const PieceId piece : table.piecesOf(side, isOnBoard))
            add(table.board(), table[piece].at, table.pieceAt(table[piece].at) == piece ? 1 : 0);
    }
    /// The army has taken that hex, or with -1 has left it.
    void add(const Board& board, Cell cell, int change) {
        Small* const counts = m_counts.data() + 1;
        for (const Cell next : board.neighbours(cell))
            counts[next.index()] += change;
    }
    int beside(Cell cell) const { return m_counts[cell.index() + 1]; }

private:
    /// The first is for the hexes off the board.
    std::vector<Small> m_counts;
};

} // namespace acies::analysis
