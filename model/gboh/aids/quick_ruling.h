// A rules question with no map. Its circumstances are staged as real counters and ground, so that the one
// engine rules on it and it can be kept as a ruling file.
#pragma once

#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

namespace acies::gboh {

/// The circumstances that matter under a rule set, given the choices so far.
Fields quickFields(const Scenario& base, const Settings& chosen);
/// The pieces "by" and "target" on a bare map. `chosen` has its defaults.
Scenario stage(const Scenario& base, const Settings& chosen);

} // namespace acies::gboh
