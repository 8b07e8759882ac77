// Steps 1 and 2 of turn.sequence: a card is played, and pieces are named to take its orders.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Makes a card the acting one. A Counter Attack acts as the card that it copies.
void nameCard(Game& game, Card card);
/// Gives out what the acting card orders, and moves the turn on.
void openOrders(Game& game);
Step ordersPhase();

// For special actions that take the place of an order.

/// The pools of OrderPools that can pay for an order to that piece, as bits.
unsigned poolsFor(const Table& table, PieceId piece);
inline constexpr unsigned anyPool = 7;
Refusal whyNoOrderLeft(const Table& table, unsigned pools);
void spendOrder(Game& game, unsigned pools);
/// What keeps a piece from any order this turn, whatever the card.
Refusal whyNotFreeForOrders(const Table& table, PieceId piece);
/// One card orders no two rivals.
Refusal whyNotWithThoseOrdered(const Table& table, PieceId piece);

} // namespace acies::ancients
