// F-ROUT
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Routs the unit if it is marked Broken.
Step rout(PieceId unit);
/// A unit that is routed already runs its full MA.
Step runOn(PieceId unit);

} // namespace acies::gboh::spqr
