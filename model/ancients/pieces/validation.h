#pragma once

#include "model/scenario/scenario.h"

namespace acies::ancients {

/// What is wrong with a scenario as a whole. One with errors must not be played.
Problems validate(const Scenario& scenario);
/// Warnings about a battle that could be played but hardly won. They do not apply to a ruling.
Problems advise(const Scenario& scenario);

} // namespace acies::ancients
