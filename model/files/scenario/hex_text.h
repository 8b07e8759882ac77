// Hexes as an author writes them: E7, C3-C6, 2/A1-13, row C, rows A-B; 0709, 1610-18, 1908-18 even, 01xx-18xx,
// in or south of hexrow 18xx.
#pragma once

#include "model/hex/board.h"
#include "model/scenario/settings.h"

namespace acies::files {

/// In the order written; several may be separated by commas or spaces. A fault is reported at `place`.
std::vector<Hex> hexesFrom(const std::string& text, const Board& board, Place place, Problems& problems);

/// The shortest list of single hexes and runs that names these, keeping their order.
Words runsOf(const std::vector<Hex>& hexes, const Board& board);

} // namespace acies::files
