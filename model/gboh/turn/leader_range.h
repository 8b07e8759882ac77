// The hexes that a leader's orders reach (F-ORD-3).
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// The hexes are sorted.
Cells cellsInRange(const Table& table, PieceId leader);
bool isInRange(const Table& table, PieceId leader, PieceId unit);

} // namespace acies::gboh
