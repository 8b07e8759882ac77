// The hexes that a scenario's victory rules send each army to, as those rules declare them.
#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/special/rule_source.h"

namespace acies::analysis {

struct Aim {
    ancients::Who who;
    /// By cell: the hexes to go, round what a foot unit cannot cross; and how far inside the goal it lies.
    std::vector<int> steps;
    std::vector<int> depths;
    /// The goal's hexes by which it is entered.
    std::vector<Cell> rim;
    double prize = 0;
    /// It matters only until the army's mission is done, or only afterward.
    std::optional<bool> missionDone;
    bool isExit = false;
    bool isDecisive = false;
    /// How many must be there at once, if it is a mission.
    std::optional<int> pieces;

    /// A reserve looks to what comes after the mission.
    bool binds(const ancients::Table& table, Side side, bool isReserve = false) const;
};

class Aims {
public:
    explicit Aims(const ancients::Rules& rules);

    auto begin() const { return m_aims.begin(); }
    auto end() const { return m_aims.end(); }
    bool empty() const { return m_aims.empty(); }

    /// Null if the army has none, or has done it.
    const Aim* missionOf(const ancients::Table& table, Side side) const;
    /// The prize for leaving the board.
    double worthOfLeaving(const ancients::Table& table, PieceId piece) const;
    bool isAtExit(const ancients::Table& table, PieceId piece) const;

private:
    std::vector<Aim> m_aims;
};

} // namespace acies::analysis
