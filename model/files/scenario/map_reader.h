// The `map` entry of a scenario.
#pragma once

#include "model/files/scenario/settings_reader.h"

namespace acies::files {

/// The names of a hex's sides, by Direction.
inline constexpr std::array sideIds{"e", "ne", "nw", "w", "sw", "se"};
inline constexpr std::array layoutIds{"standard", "stacked", "wide"};

/// Changes what the entry states. False if the board is past the limit.
bool readBoard(Reading& reading, const Node* map, BoardShape& shape);
/// Terrain, levels and rampart sides. The special rules must have been read, since they may add kinds.
void readGround(Reading& reading, const Node* map, const Board& board, Scenario& scenario);

} // namespace acies::files
