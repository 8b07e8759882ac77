// A table with no orders to enter: either side may shock, shoot, rally or recover at any time.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Tidies up after the last action, routs any unit that an override has broken, and asks for the next.
Step freeTable();

} // namespace acies::gboh
