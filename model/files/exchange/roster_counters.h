// The rows of Great Battles as its players keep them: in the counters' own shorthand, and with ratings left
// out.
#pragma once

#include "model/files/yaml/node.h"

namespace acies::files {

/// Puts origins, missiles and states as a scenario has them.
void spellOutCounter(Node& row);
/// Gives the row the ratings that it lacks, as typical of its type. Returns whether there were any.
bool guessRatings(Node& row);
/// Lists what the row gives under `known`, unless it has such a list.
void noteKnownRatings(Node& row);

} // namespace acies::files
