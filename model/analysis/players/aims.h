// The hexes that a scenario's victory rules send each army to, as those rules declare them.
#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/special/rule_source.h"

namespace acies::analysis {

/// A piece's part in its army's mission.
struct Role {
    /// The mission has enough nearer pieces, so it looks to what comes after.
    bool isReserve = false;
    /// The mean of the hexes that the mission's units have yet to go.
    double bodySteps = 0;
};

class Aims {
public:
    explicit Aims(const ancients::Rules& rules);

    /// What it is worth, in banners, that the piece is in that hex or on its way there.

    double worth(const ancients::Table& table, PieceId piece, Cell cell, const Weights& weights,
                 Role role) const;
    /// The prize for leaving the board.
    double worthOfLeaving(const ancients::Table& table, PieceId piece) const;
    bool isAtExit(const ancients::Table& table, PieceId piece) const;
    /// By piece.
    std::vector<Role> roles(const ancients::Table& table, int spare) const;
    bool empty() const { return m_aims.empty(); }

private:
    struct Aim {
        ancients::Who who;
        /// By cell: the hexes to go, round what a foot unit cannot cross.
        std::vector<int> steps;
        double prize = 0;
        /// It matters only until the army's mission is done, or only afterward.
        std::optional<bool> missionDone;
        bool isExit = false;
        std::optional<int> pieces;
    };

    static bool binds(const Aim& aim, const ancients::Table& table, PieceId piece, bool isReserve = false);

    std::vector<Aim> m_aims;
};

} // namespace acies::analysis
