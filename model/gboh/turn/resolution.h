// Resolving the declared shocks: in SPQR each step for all of them (F-SHK), in Simple one after another
// (S-SEQ-3).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// And then the phase ends.
void resolveShocks(Game& game);

} // namespace acies::gboh
