#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// A word of the vocabulary "place", for a hex in those sections.
const char* placeId(Sections in);
/// The way from one hex to another, from that side's seat.
Term bearingOf(const Table& table, Side side, Cell from, Cell to);
/// Its number from its owner's left, among the units of its type in its section; 0 if it is the only one.
int rankFromLeft(const Table& table, PieceId unit);

/// What must be done on the real table to get from one state to the other. Most boards carry no hex names, so
/// each names the army, the unit, and its section as the owner sees it.
Events instructions(const Rules& rules, const State& before, const State& after);

} // namespace acies::ancients
