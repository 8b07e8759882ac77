// The phase in which units move and shoot, under either rule set (F-ORD-2, S-SEQ-3).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Step ordersPhase();
/// Every answer that names the piece, but for moving its whole line.
std::vector<Answer> ordersFor(const Table& table, PieceId piece);
/// The pieces that could be given something to do now.
Pieces piecesAwaitingOrders(const Table& table);

} // namespace acies::gboh
