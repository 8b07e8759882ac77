// Elephants that must retreat.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// elephant.rampage, against the pieces that are beside it now. `chooser` rolled the flags.
Step rampage(const Table& table, PieceId elephant, Side chooser);

/// elephant.blocked. False unless the unit is an elephant that pieces have stopped.
bool trample(Game& game, PieceId unit, int hexesShort);
/// Whether a piece in that rear hex, and not the ground, is what stops the elephant.
bool standsInTheWay(const Table& table, PieceId elephant, Cell cell);

} // namespace acies::ancients
