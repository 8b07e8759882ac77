#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Phase::SetUp: the groups that set up freely, in their order, one piece at a time.
Step setUpPhase();

/// Whether the units that are set up freely all have room in their zones.
bool hasRoomToSetUp(const Table& table);

} // namespace acies::ancients
