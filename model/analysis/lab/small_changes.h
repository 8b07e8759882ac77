// The small changes by which an author might even up a battle.
#pragma once

#include "model/play/seat.h"
#include "model/scenario/scenario.h"

#include <functional>

namespace acies::analysis {

/// Any two can be made one after the other.
using Change = std::function<void(Scenario&)>;

/// Those that should help the army that is behind, and those that might do either.
std::vector<Change> smallChanges(const Scenario& scenario, Side behind);

/// Whether a changed scenario can still be played.
bool isSound(const Scenario& scenario);

} // namespace acies::analysis
