// The end of a turn: SPQR's rout and reload phase, and the withdrawal check of both rule sets.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Step turnEnd();
/// Its last step alone.
Step withdrawalCheck();

} // namespace acies::gboh
