// From one battle of a campaign to the next (M-CAMP).
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// `next`, with its army of that id replaced by the pieces of `finished` that were not lost: fresh, with the
/// referee's corrections, in the places that `next` suggests, and with a withdrawal level that follows their
/// rout points. Nothing if either battle has no such army.
std::optional<Scenario> withSurvivors(const Table& finished, const std::string& army, Scenario next);

} // namespace acies::gboh
