// Horses shy from elephants (F-EL-4, F-EL-5).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// The hits that the unit takes for entering the hex.
int shyingHits(const Table& table, PieceId unit, Cell cell);
/// Whether the hex is in an elephant's zone, which cavalry never chooses to enter.
bool balksAt(const Table& table, PieceId unit, Cell cell);
/// Gives the reason for the hits of a unit that has just entered its hex.
void tellOfShying(Game& game, PieceId unit);

/// Whether the mover is an elephant beside enemy cavalry, which gives way to it or checks.
bool frightens(const Table& table, PieceId mover, PieceId unit);
/// Whether that cavalry can give way, and so has no other reaction.
bool boltsFrom(const Table& table, PieceId unit, PieceId mover);
/// Marks the cavalry that a mover frightens, unless it was beside it in the hexes that it has left.
void startleHorses(Game& game, PieceId mover, const Cells& left);
/// Each unit with that mark gives way or checks.
Step startledHorses();
/// The same for one unit.
Step fright(PieceId elephant, PieceId unit);

} // namespace acies::gboh::spqr
