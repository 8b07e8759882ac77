// The geometry of a line between two hex centres (los.line, los.hexside, los.corner), in exact integers.
#pragma once

#include "model/hex/hex.h"

#include <vector>

namespace acies {

/// The hexes between the two ends. Some may be off the board. Touching a corner does not count.
struct SightLine {
    std::vector<Hex> crossed;
    /// Hexes with a side that the line runs along, to the left and to the right of it.
    std::vector<Hex> left;
    std::vector<Hex> right;
};

SightLine sightLine(Hex from, Hex to);

/// The side of `to` through which a line from `from` enters it, or both sides of a corner.
Directions entrySides(Hex from, Hex to);

} // namespace acies
