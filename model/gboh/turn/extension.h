// Line extension by stacks of legion foot (F-STK-4).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// The flank hexes into which the top unit of a stack may step.
Cells extensionsOf(const Table& table, PieceId unit);
/// Every stack of the unit's line that can extends the same way. Under a line command it slows them.
void extendLine(Game& game, PieceId unit, Cell cell, bool byCommand);

} // namespace acies::gboh
