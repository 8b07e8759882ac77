#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// los.line and the rules that follow it.
/// The two must be within longestRange of each other.
Refusal whyNoSight(const Table& table, Cell from, Cell to);
/// Whether that hex is an obstruction on a line between the two.
bool obstructs(const Table& table, Cell from, Cell to, Cell cell);

} // namespace acies::ancients
