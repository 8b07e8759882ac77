// F-PUR
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Before the attackers' advance. It does nothing unless cavalry has routed all its defenders.
Step pursuitCheck();
/// Whether the unit has no routers to follow, and rides on in place of advancing.
bool ridesOn(const Table& table, PieceId unit);
/// After the advance.
Step pursuit();

} // namespace acies::gboh::spqr
