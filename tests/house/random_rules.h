// Special rules made at random from their declared fields.
#pragma once

#include "model/analysis/players/random_play.h"
#include "model/scenario/field.h"

namespace acies::tests {

template <class List>
auto anyOf(const List& list, analysis::Chance& chance) {
    return list[chance.below(static_cast<int>(list.size()))];
}

/// They may well be in error.
Settings randomSettings(const Fields& fields, const Scenario& scenario, analysis::Chance& chance);
/// Adds a few house rules, of either system, that are free of errors.
void addRandomHouseRules(Scenario& scenario, analysis::Chance& chance);

} // namespace acies::tests
