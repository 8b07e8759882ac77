// A routed elephant runs amok until it is lost (F-EL-3).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// `cause` is the hex of the unit that routed it, if a unit did.
Step rampage(PieceId elephant, Cell cause);

} // namespace acies::gboh::spqr
