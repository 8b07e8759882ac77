// How one version of a battle differs from another, in words.
#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::text {

/// One sentence for each difference that can change a game.
QString changesBetween(const Scenario& before, const Scenario& after);

} // namespace acies::text
