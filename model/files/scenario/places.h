// For what stands in another file than the one whose problems are reported.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::files {

void placeAt(Settings& settings, Place place);
void placeAllButPieces(Scenario& scenario, Place place);

} // namespace acies::files
