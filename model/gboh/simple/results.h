// S-RES: retreats, rout checks and routs.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::simple {

// Each takes the hex of the enemy that the unit falls back from.

/// S-RES-2
Step routIfBroken(PieceId unit, Cell from);
/// These three act on the unit's whole stack.
Step rout(PieceId unit, Cell from);
Step routCheck(PieceId unit, Cell from, int addition);
Step retreat(PieceId unit, Cell from);

} // namespace acies::gboh::simple
