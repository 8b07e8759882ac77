// The selector of hexes, which special rules and set-up zones share.
#pragma once

#include "model/scenario/catalogue.h"
#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

namespace acies {

Fields whereFields();
/// The hexes that a `where` record names, such as a group's `set-up`. An empty record names them all.
Hexes hexesWhere(const Settings& where, const Scenario& scenario, const Board& board);

/// None if the rule is off.
Words zonesNamedBy(const RuleSetting& rule, const Catalogue& catalogue);
/// A warning for each rule that is on and names a place which this map lacks, as one taken from another may.
Problems rulesWithNoPlace(const Scenario& scenario, const Catalogue& catalogue);

} // namespace acies
