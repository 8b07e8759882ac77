// A lone leader's way back: evading, and escaping past enemy units.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// leader.evade
Step leaderEvades(PieceId leader);

/// One way for a leader to go back by rear hexes.
struct LeaderPath {
    std::array<Cell, 3> cells;
    /// None if he leaves the board.
    Cell end;
    Small enemies;
    Small hexes;
    Small marshes;
};
/// The safest way to each place where he may end, the default first.
std::vector<LeaderPath> leaderPaths(const Table& table, PieceId leader);
/// Takes him along a path, past its enemy units and marshes.
Step leaderFollows(PieceId leader, const LeaderPath& path);

} // namespace acies::ancients
