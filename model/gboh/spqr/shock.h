// F-SHK
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Refusal whyNotShock(const Table& table, const Shock& shock);
/// For the state's shock, up to the attackers' advance. Where there are several, each step is done for all.
std::vector<Step> shockSteps(bool withPursuit);
/// The last of those, from the roll on the Shock CRT.
std::vector<Step> stepsFromResult();

} // namespace acies::gboh::spqr
