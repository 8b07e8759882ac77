#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// What the players must do to their counters and markers to get from one state to the other.
Events instructions(const Rules& rules, const State& before, const State& after);

} // namespace acies::gboh
