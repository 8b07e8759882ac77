// What happens between any two actions.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Clears whatever a position at rest does not hold.
void forgetAction(Game& game);
/// Clears up after the last action, routs any unit that an override has broken, and asks for the next.
Step betweenActions();
/// Gives house rules the start of the battle, unless they have had it.
void openBattle(Game& game);

/// Routs a unit whose hits have reached its TQ outside a shock, under either rule set.
Step routIfBroken(const Table& table, PieceId unit);

} // namespace acies::gboh
