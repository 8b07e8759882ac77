#pragma once

#include "model/scenario/catalogue.h"

namespace acies::ancients {

inline constexpr int mostBlocks = 12;
inline constexpr int mostMoved = 20;

const Catalogue& catalogue();

/// The blocks that a unit began the battle with, and those it has as the scenario opens.
int startBlocks(const Piece& unit);
int blocksNow(const Piece& unit);

/// The hexes that a `where` record names, such as a group's `set-up`. An empty record names them all.
Hexes hexesWhere(const Settings& where, const Scenario& scenario, const Board& board);

/// The parts of a `where` record.
Fields whereFields();

} // namespace acies::ancients
