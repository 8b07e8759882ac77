// The optional rule that locks units in a shock which neither side has left (F-ENG).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// After the advances of the shock in hand.
Step engage();
/// Whether two standing enemies are such that one has the other in its zone.
bool areLocked(const Table& table, PieceId unit, PieceId enemy);
/// Takes the mark off whoever is no longer locked with an engaged enemy.
void releaseTheDisengaged(Game& game);

/// F-ENG-4: one answer for each hex to which the unit may fall back.
std::vector<Answer> waysToDisengage(const Table& table, PieceId unit);
void disengage(Game& game, PieceId unit, Cell cell);
/// For a unit that cannot shock, and so has no choice but the hex.
Step forcedDisengagement(PieceId unit);

} // namespace acies::gboh::spqr
