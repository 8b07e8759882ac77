// The hexes that a scenario's victory rules send each army to, as those rules declare them.
#pragma once

#include "model/ancients/special/rule_source.h"

namespace acies::analysis {

class Aims {
public:
    explicit Aims(const ancients::Rules& rules);

    /// What it is worth, in banners, that the piece is in that hex or on its way there.
    double worth(const ancients::Table& table, PieceId piece, Cell cell) const;
    /// The same for a piece that has left the board.
    double worthOfLeaving(const ancients::Table& table, PieceId piece) const;

private:
    struct Aim {
        ancients::Who who;
        /// By cell: the hexes to go, round what a foot unit cannot cross.
        std::vector<int> steps;
        double prize = 0;
        /// It matters only until the army's mission is done, or only afterward.
        std::optional<bool> missionDone;
        bool isExit = false;
    };

    static bool binds(const Aim& aim, const ancients::Table& table, PieceId piece);

    std::vector<Aim> m_aims;
};

} // namespace acies::analysis
