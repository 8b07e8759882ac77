#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// What must be done on the real table to get from one state to the other. Most boards carry no hex names, so
/// each names the army, the unit, and its section as the owner sees it.
Events instructions(const Rules& rules, const State& before, const State& after);

} // namespace acies::ancients
