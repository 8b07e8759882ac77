#pragma once

#include "model/files/settings_reader.h"

namespace acies::files {

/// The `armies` entry of a scenario, over what it takes from `base`, if it has one. False if there are not two
/// armies, or too many pieces.
bool readArmies(Reading& reading, const Node& root, const Board& board, const Scenario* base,
                Scenario& scenario);

/// Adds to an army the pieces of items whose key is "units" or "leaders". False if there are then too many.
bool readPieces(Reading& reading, std::span<const Node> items, int side, Scenario& scenario);

} // namespace acies::files
