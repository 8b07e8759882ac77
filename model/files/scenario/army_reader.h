#pragma once

#include "model/files/scenario/settings_reader.h"
#include "model/scenario/spelling.h"

namespace acies::files {

/// The id of the base's zone or group that `id` stands for, or else `id` itself.
template <class Thing>
std::string spelledAsIn(const std::vector<Thing>& things, const std::string& id) {
    Words ids;
    std::ranges::transform(things, std::back_inserter(ids), &Thing::id);
    return spelled(id, ids).value_or(id);
}

/// The `armies` entry of a scenario, over what it takes from `base`, if it has one. False if there are not two
/// armies, or too many pieces.
bool readArmies(Reading& reading, const Node& root, const Board& board, const Scenario* base,
                Scenario& scenario);

/// Adds to an army the pieces of items whose key is "units" or "leaders". False if there are then too many.
bool readPieces(Reading& reading, std::span<const Node> items, int side, Scenario& scenario);

} // namespace acies::files
