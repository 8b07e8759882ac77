// F-ROUT
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Routs the unit if it is marked Broken.
Step rout(PieceId unit, Cell cause);
/// A unit that is routed already runs its full MA, with any other such in its stack.
Step runOn(PieceId unit);
/// The same without the other.
Step runAlone(PieceId unit);

} // namespace acies::gboh::spqr
