// S-SHK, S-DRM and S-CRT
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::simple {

Refusal whyNotShock(const Table& table, const Shock& shock);
/// For the state's shock. Above 0 favours the attacker.
int shockModifier(const Table& table, Events* reasons = nullptr);
Step shock();

} // namespace acies::gboh::simple
