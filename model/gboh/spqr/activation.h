// F-ACT: which leader goes next, momentum and trumps.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// For any phase between two orders phases.
Step activation(const Table& table);
/// The leaders who have yet to act, in the order in which they are due.
Pieces waitingLeaders(const Table& table);

/// The active leader loses his momentum if he is in an enemy zone.
void noteEnemyZone(Game& game);
/// After his shocks. `acted` is false if he passed.
void endOrdersPhase(Game& game, bool acted);

} // namespace acies::gboh::spqr
