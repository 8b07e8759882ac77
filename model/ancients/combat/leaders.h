// Leaders in danger: casualty checks, evading and escaping.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// leader.check for every leader who owes one, in the order of the file. `checked` has had his already
/// (leader.check.once), and only evades if his unit has since died.
Step leaderChecks(PieceId checked = {});
/// leader.evade
Step leaderEvades(PieceId leader);

/// A roll in which only its colour hits a unit, and a helmet kills a leader.
void sufferColours(Game& game, PieceId piece, const Faces& faces, RuleRef rule);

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
