// F-MIS, which Simple borrows for want of its own table (S-MIS).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// The chart's last column, and one hex more downhill.
inline constexpr int longestShot = 5;

/// On level ground; 0 for a unit with nothing to shoot.
int rangeOf(const Table& table, PieceId unit);
Refusal whyNotFire(const Table& table, PieceId shooter, PieceId target);
/// Whether the target is within the unit's range and sight, whichever way the unit faces.
bool isWithinReach(const Table& table, PieceId shooter, PieceId target);
/// F-MIS-2
bool canSee(const Table& table, PieceId shooter, PieceId target);
/// The hexes that block sight between two others, for whoever stands on top in the first.
Cells obstructions(const Table& table, Cell from, Cell to);

Step fire(PieceId shooter, PieceId target);

} // namespace acies::gboh
