// What a battle under Simple can need of the charts and points that we could not establish.
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// Whether the owner has filled them in or not, in the order of the charts. None in SPQR.
std::vector<ChartCell> reachableCells(const Table& table);
/// The figure that stands in for a cell while it is not known; empty if there is none to show.
std::string standIn(const Table& table, ChartCell cell);

} // namespace acies::gboh
