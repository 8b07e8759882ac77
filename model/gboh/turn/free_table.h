// A table with no orders to enter: either side may shock, shoot, rally or recover at any time.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Asks for the next action.
Step freeTable();

} // namespace acies::gboh
