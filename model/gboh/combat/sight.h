// The line between a shooter and a target: what blocks it, and where it comes in.
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// The nearest hexes of the two.
std::pair<Cell, Cell> lineOfFire(const Table& table, PieceId shooter, PieceId target);
/// Whether a shot from `to` comes in through that aspect of the unit at `from`, at least in part.
bool passesThrough(const Table& table, PieceId unit, Cell from, Cell to, Aspect aspect);
/// F-MIS-2
bool canSee(const Table& table, PieceId shooter, PieceId target);
/// The hexes that block sight between two others, for whoever stands on top in the first. Units of the
/// `ignored` types do not.
Cells obstructions(const Table& table, Cell from, Cell to, UnitTypes ignored = {});

/// The aspect through which a line from that hex comes in; the unit's better one if it runs along a corner.
Aspect aspectToward(const Table& table, PieceId unit, Cell cell);

} // namespace acies::gboh
