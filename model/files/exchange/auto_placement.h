#pragma once

#include "model/scenario/scenario.h"

namespace acies::files {

/// Stands pieces that came with no hex in free hexes among these, from their army's own edge and the middle
/// outward, for the author to drag into place. A leader joins one of the units. Returns whether all had room.
bool placeNearEdge(const Scenario& scenario, int side, const std::vector<Piece*>& pieces, Hexes allowed);

} // namespace acies::files
