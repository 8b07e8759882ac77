#pragma once

#include "model/scenario/catalogue.h"
#include "model/scenario/where.h"

namespace acies::ancients {

inline constexpr int mostBlocks = 12;
inline constexpr int mostMoved = 20;

const Catalogue& catalogue();

/// The blocks that a unit began the battle with, and those it has as the scenario opens.
int startBlocks(const Piece& unit);
int blocksNow(const Piece& unit);

} // namespace acies::ancients
