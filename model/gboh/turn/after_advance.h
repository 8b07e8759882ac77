// What attackers may still do once they have advanced: turn a corner, or wheel (F-ADV-1, F-ADV-2, S-RES-7).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Asks until their owner is done.
Step turnAfterAdvance();

} // namespace acies::gboh
