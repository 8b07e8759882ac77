// F-MIS, which Simple borrows for want of its own table (S-MIS).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Refusal whyNotFire(const Table& table, PieceId shooter, PieceId target);
/// Whether the target is within the unit's range and sight, whichever way the unit faces.
bool isWithinReach(const Table& table, PieceId shooter, PieceId target);
/// F-MIS-2
bool canSee(const Table& table, PieceId shooter, PieceId target);

Step fire(PieceId shooter, PieceId target);

} // namespace acies::gboh
