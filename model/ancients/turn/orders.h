// Step 2 of turn.sequence: pieces are named to take the orders of each card in turn.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Moves the turn on to the orders of its first card.
void openOrders(Game& game);
Step ordersPhase();

} // namespace acies::ancients
