// Units at breaking point (F-COL).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// In a stack of legion foot it is the top unit's (F-STK-1).
int checkedTq(const Table& table, PieceId unit);
/// How far a roll is above that (G-DIE-2).
int excess(const Table& table, PieceId unit, int die);

/// F-COL-1 for one unit outside a shock, where a phalanx has no save.
Step routIfBroken(PieceId unit);
/// The same, where an elephant would flee from the unit in that hex.
Step routIfBrokenBy(PieceId unit, Cell cause);
/// F-COL-1 and F-COL-2 for the shock in hand. After its roll, a phalanx that was outmanoeuvred has no save.
Step collapse();
/// F-COL-3
Step brinkChecks();

} // namespace acies::gboh::spqr
