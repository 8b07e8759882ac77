// S-RBS
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::simple {

/// For a defender of the open shock.
Refusal whyNotRetreatBeforeShock(const Table& table, PieceId unit);
/// The retreat, and then the attacker's advance, or the shock against those who stayed.
Step retreatBeforeShock(PieceId unit);

} // namespace acies::gboh::simple
