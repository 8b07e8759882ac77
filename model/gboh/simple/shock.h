// S-SHK, S-DRM and S-CRT
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::simple {

Refusal whyNotShock(const Table& table, const Shock& shock);
/// For the state's shock. Above 0 favours the attacker.
int shockModifier(const Table& table, Events* reasons = nullptr);
/// The row of S-CRT for a modified roll.
constexpr int rowFor(int roll) {
    return std::clamp(roll, -3, 12);
}
Step shock();

} // namespace acies::gboh::simple
