// Carrying out moves that have been declared, stride by stride.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// The leaders who would go along: in SPQR only the one who gives the orders.
Pieces ridersWith(const Table& table, const Pieces& movers);
Leg legOf(const Table& table, const Pieces& movers, std::vector<Stride> strides);

/// Whether its movers are where the leg left them, and its next stride is still open.
bool canGoOn(const Table& table, const Leg& leg);
/// Puts the counters at the end of the leg's next stride, which it returns. Nothing else happens.
Stride shiftCounters(State& state, Leg& leg);

/// So many strides of a leg of the state's march, with all that they cost.
Step marchOn(int leg, int strides);
/// The same to the end of every leg.
std::vector<Step> marchToTheEnd(const Table& table);

/// Ends the open moves, with their penalties (F-MOV-2, F-MOV-4): all but these pieces'.
void endMoves(Game& game, const Pieces& except = {});
/// Ends those that have met an enemy zone, joined a stack or run out of movement points.
Step endSpentMoves();

} // namespace acies::gboh
