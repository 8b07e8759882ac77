// Finds a small position in which one special rule makes a difference, by seeded random play with it and
// without.
#pragma once

#include "model/files/battle/played_ruling.h"

namespace acies::files {

struct RuleTrial {
    PlayedRuling ruling;
    AnyBattle before;
    Played with;
    /// By the same answers and dice, as far as they serve.
    Played without;
};

/// The scenario must be free of errors, and the rule on. Each `attempt`, from 0, looks elsewhere. Nothing if
/// the rule never came into play.
std::optional<RuleTrial> trialOf(const Scenario& scenario, int rule, int attempt);

} // namespace acies::files
