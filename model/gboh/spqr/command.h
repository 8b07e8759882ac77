// Who may be given an individual order, and what it costs (F-ORD).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Why the active leader gives no order of any kind.
Refusal whyNoOrders(const Table& table);
/// Why these pieces can be given no order. One that is still open serves a move or a shot.
Refusal whyNoAuthority(const Table& table, const Pieces& pieces, bool movesOrShoots);
void giveOrder(Game& game, const Pieces& pieces, bool movesOrShoots);
/// Whatever orders are still open are spent.
void closeOrders(Game& game);

/// A leader who moves with a line command stays within range of the line.
Refusal whyNotLeaderMove(const Table& table, const Answer& answer);
/// F-ACT-6: one who has trumped must do something.
Refusal whyNotEndOrders(const Table& table);
bool askForOrders(const Table& table, Prompt& prompt);

/// F-ORD-7: placing a replacement leader, and recalling pursuers.
Refusal whyNotOverallOrder(const Table& table, const Answer& answer);
void giveOverallOrder(Game& game, const Answer& answer);
/// For a piece that is off the map.
std::vector<Answer> overallOrdersFor(const Table& table, PieceId piece);

} // namespace acies::gboh::spqr
