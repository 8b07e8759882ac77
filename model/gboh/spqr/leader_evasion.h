// A leader gets out of an enemy's way (F-LDR-2).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Not one who is on an elephant, or engaged.
bool maySlipAway(const Table& table, PieceId leader);
/// A leader who is alone and stays is lost.
Step leaderEvasion(PieceId leader);
/// One for each of the mover's enemies' lone leaders who is within so many hexes of those that it has entered.
std::vector<Step> leaderEvasionsFrom(const Table& table, Side mover, const Cells& cells, int within);

} // namespace acies::gboh::spqr
