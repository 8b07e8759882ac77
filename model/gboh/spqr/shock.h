// F-SHK
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Refusal whyNotShock(const Table& table, const Shock& shock);
/// For the state's shock, up to the attackers' advance.
Step shock();

} // namespace acies::gboh::spqr
