#pragma once

#include "model/ancients/catalogue.h"
#include "model/gboh/catalogue.h"

namespace acies::files {

inline const Catalogue& catalogueOf(const Scenario& scenario) {
    return scenario.system == gboh::catalogue().system ? gboh::catalogue() : ancients::catalogue();
}

} // namespace acies::files
