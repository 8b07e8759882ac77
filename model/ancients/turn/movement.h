// Ordered movement.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// With the card in play and the special rules.
Allowance allowanceOf(const Table& table, PieceId piece);

/// What it has used of its allowance before it moves.
inline int hexesSpent(const Table& table, PieceId piece) {
    return table[piece].has(Mark::Entered) && table.turn().phase == Phase::Move ? 1 : 0;
}

/// Whether a piece may end a move or an advance in that hex, however far away it is.
Refusal whyNotEndIn(const Table& table, PieceId piece, Cell cell);

struct Destination {
    Cell cell;
    Small hexes;
};
/// Where a piece may move to, nearest first. The list lasts until this thread's next call.
std::span<const Destination> destinations(const Table& table, PieceId piece, const Allowance& allowance);
/// The same hexes as options, in the order of the board's spots.
void offerMoves(const Table& table, PieceId piece, Prompt& prompt);
/// How far it is to one of them, by the shortest way.
int hexesOfMove(const Table& table, PieceId piece, const Allowance& allowance, Cell to);

/// Carries out a move to one of its destinations(), with the marsh test.
void makeMove(Game& game, PieceId piece, Cell cell);

/// Notes how far it went, on the allowance that it had as it set out.
void noteMove(const Rules& rules, State& state, PieceId piece, int hexes, const Allowance& allowance);

/// Phase::Move and Phase::SecondMove.
Step movePhase();

} // namespace acies::ancients
