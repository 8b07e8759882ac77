#pragma once

#include "model/ancients/pieces/catalogue.h"
#include "model/gboh/pieces/catalogue.h"

namespace acies::files {

inline bool isGboh(const Scenario& scenario) {
    return scenario.system == gboh::catalogue().system;
}

inline const Catalogue& catalogueOf(const Scenario& scenario) {
    return isGboh(scenario) ? gboh::catalogue() : ancients::catalogue();
}

} // namespace acies::files
