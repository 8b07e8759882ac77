// Whom the play in hand may order, and how many.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Whether the card speaks of this piece at all.
bool isCalled(const Table& table, const CardFigures& card, PieceId piece);
/// Among those that the play in hand reaches.
bool callsAnyUnit(const Table& table, const CardFigures& card);
/// Lists those that whyNotOrder() does not refuse.
void offerOrders(const Table& table, Prompt& prompt);
/// Says how many orders are left.
void explainOrders(const Table& table, const Prompt& prompt);
/// Why the play in hand cannot order that piece now.
Refusal whyNotOrder(const Table& table, PieceId piece);
/// How many orders the play in hand has left, if they may go to any of the pieces that it offers now, and no
/// one order bears on another.
std::optional<int> looseOrders(const Table& table);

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
