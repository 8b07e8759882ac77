#pragma once

#include "model/scenario/scenario.h"

namespace acies::files {

/// Special rules, ready set, that an author can add to a battle.
struct Preset {
    std::string name;
    std::vector<RuleSetting> rules;
};
const std::vector<Preset>& bundledPresets();

} // namespace acies::files
