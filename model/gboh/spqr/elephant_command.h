// The optional rule that makes elephants hard to command (F-EL-8).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// With two elephant leaders for each army that is under the rule, has elephants and lists none.
Scenario withElephantLeaders(Scenario scenario);
/// At the end of a turn, the side may place one and take any off.
Step postElephantLeader(Side side);
/// Takes off those whose elephant is gone.
void dismissStrandedElephantLeaders(Game& game);

/// For an order to move the piece, which is an elephant or the leader who is with them.
Refusal whyNotDrive(const Table& table, PieceId piece);
/// Whether the unit is in an elephant leader's line, and so goes as far as it can with no turn on the way.
bool isDriven(const Table& table, PieceId unit);
/// Why the phase cannot end yet: such a unit has not moved.
Refusal whyNotLeaveElephants(const Table& table);

} // namespace acies::gboh::spqr
