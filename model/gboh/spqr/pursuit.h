// F-PUR
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// After the attackers' advance. It does nothing unless cavalry has routed all its defenders.
Step pursuit();

} // namespace acies::gboh::spqr
