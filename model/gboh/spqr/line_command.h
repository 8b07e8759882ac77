// F-ORD-4, F-ORD-5. An answer names a line by one of its units, a row of the line table, and a shape.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Pieces lineOf(const Table& table, const Answer& answer);
/// One for each line that the active leader could command, unless another takes in all of its units.
std::vector<Answer> lineCommands(const Table& table);
Refusal whyNotLineCommand(const Table& table, const Answer& answer);
/// With the roll against strategy, if he needs one.
void giveLineCommand(Game& game, const Answer& answer);

} // namespace acies::gboh::spqr
