// F-MIS, which Simple borrows for want of its own table (S-MIS).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// The chart's last column, and one hex more downhill.
inline constexpr int longestShot = 5;

/// Its row of the missile chart.
std::string weaponOf(const Table& table, PieceId shooter);
/// On level ground; 0 for a unit with nothing to shoot.
int rangeOf(const Table& table, PieceId unit);
/// What a shot at its hex is aimed at: the top unit, or in SPQR a leader who is alone.
bool isTarget(const Table& table, PieceId piece);
Refusal whyNotFire(const Table& table, PieceId shooter, PieceId target);
/// Whether the target is within the unit's range and sight, which run through its front and flanks.
bool isWithinReach(const Table& table, PieceId shooter, PieceId target);
/// All but foot javelins.
bool shootsWorseOnTheMove(const Table& table, PieceId unit);

/// A `range` above 0 counts in place of the distance.
Step fire(PieceId shooter, PieceId target, int range = 0);
/// At range 2, and on the move.
Step fireWhileWithdrawing(PieceId shooter, PieceId target);

} // namespace acies::gboh
