// A leader's risk of wounds and death (F-LDR-1).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Step leaderCheck(PieceId leader);
/// One for each leader who is with one of these units.
std::vector<Step> leaderChecks(const Table& table, const Pieces& units);

} // namespace acies::gboh::spqr
