// A rules question with no board. Its circumstances are staged as real pieces and terrain, so that the one
// engine rules on it and it can be kept as a ruling file.
#pragma once

#include "model/ancients/aids/ruling.h"
#include "model/scenario/field.h"

namespace acies::ancients {

/// The circumstances that matter under a scenario's rules, given the choices so far.
Fields quickFields(const Scenario& base, const Settings& chosen);
/// The base's armies and rules on a bare board, with the pieces "by" and "target". `chosen` has its defaults.
Scenario stage(const Scenario& base, const Settings& chosen);

} // namespace acies::ancients
