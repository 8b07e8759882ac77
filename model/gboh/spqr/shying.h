// Horses shy from elephants (F-EL-4).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// The hits that the unit takes for entering the hex.
int shyingHits(const Table& table, PieceId unit, Cell cell);
/// Whether the hex is in an elephant's zone, which cavalry never chooses to enter.
bool balksAt(const Table& table, PieceId unit, Cell cell);
/// Gives the reason for the hits of a unit that has just entered its hex.
void tellOfShying(Game& game, PieceId unit);

} // namespace acies::gboh::spqr
