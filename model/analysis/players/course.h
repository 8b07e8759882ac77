#pragma once

#include "model/analysis/players/expedition.h"

namespace acies::analysis {

/// Where the aims send one piece.
class Course {
public:
    /// All three must outlive it.
    Course(const Board& board, const Aims& aims, const Weights& weights)
        : m_board(board), m_aims(aims), m_weights(weights) {}

    /// The expedition is its army's, and may be null.
    void setFor(const ancients::Table& table, PieceId piece, const Expedition* expedition);
    /// What it is worth, in banners, that the piece is in that hex or on its way there.
    double worth(Cell cell) const;

private:
    double nearness(const Aim& aim, Cell cell) const;

    const Board& m_board;
    const Aims& m_aims;
    const Weights& m_weights;
    std::vector<const Aim*> m_sought;
    /// Others' aims, whose hexes it may keep from them.
    std::vector<const Aim*> m_guarded;
    /// Null unless the piece goes with it.
    const Expedition* m_expedition = nullptr;
    /// An army that wins no banners has nothing else to do, however far it has to go.
    bool m_isAll = false;
};

} // namespace acies::analysis
