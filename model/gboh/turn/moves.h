// Moves as the referee enters them: one piece to a hex, a whole line at once, a turn, or a change to column.
#pragma once

#include "model/gboh/turn/reach.h"

namespace acies::gboh {

/// Whether the piece is fit to move, orders apart.
Refusal whyImmobile(const Table& table, PieceId piece);
/// The line that moves with a unit: under SPQR's line command, or abreast of it in its Simple formation. It has
/// one unit of each stack.
Pieces lineMovingWith(const Table& table, PieceId unit);

/// The legs that a Move, MoveLine or Face comes to; none if the piece that it names cannot do it.
std::vector<Leg> legsOf(const Table& table, const Answer& answer);
/// The likeliest reason for there being none.
Event whyNoLegs(const Table& table, const Answer& answer);

/// F-MOV-8, S-MOV-6
Refusal whyNotChangeColumn(const Table& table, PieceId unit, int facing);
void changeColumn(Game& game, PieceId unit, int facing);

} // namespace acies::gboh
