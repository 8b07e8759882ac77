// Scenarios that can be written, though seldom played. Call these inside an rc::check().
#pragma once

#include "model/scenario/scenario.h"

namespace acies::tests {

/// From 0 to count - 1.
int pick(std::size_t count);
/// Never empty, and full of what YAML, XML and spreadsheets give a meaning to.
std::string awkwardText();
Scenario randomScenario();

} // namespace acies::tests
