#pragma once

#include "model/scenario/scenario.h"

namespace acies {

/// The rules of one kind in an order that does not depend on the file's: each one's index, and what a saved
/// battle calls it.
std::vector<std::pair<int, std::string>> rulesOfKind(const Scenario& scenario, std::string_view kind,
                                                     bool evenIfOff = false);

} // namespace acies
