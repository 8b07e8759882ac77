// Steps 5 to 8 of F-SHK: the column, superiority and the leaders' modifier for a shock.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// The row or column of F-CLASH that a type reads.
std::string_view clashHeading(std::string_view type);
/// The column of F-CLASH; nothing if the chart forbids the attack or has no such type.
std::optional<int> baseColumn(const Table& table, const Shock& shock);

struct Clash {
    /// After shifts.
    int column = 0;
    Superiority superiority = Superiority::None;
    bool byPosition = false;
    int modifier = 0;
};
Clash clashOf(const Table& table, Events* reasons = nullptr);

/// The row of F-CRT for a modified roll.
constexpr int rowFor(int roll) {
    return std::clamp(roll, 0, 9);
}

struct ShockHits {
    int attacker = 0;
    int defender = 0;
};
/// What that row gives the state's shock, with superiority and the rules for light troops and elephants.
ShockHits hitsOf(const Table& table, const Clash& clash, int row, Events* reasons = nullptr);

/// Not SK, archers of LI or LC, a scorpion, a leader's elephant, a column or a routed unit.
bool canShock(const Table& table, PieceId unit);

} // namespace acies::gboh::spqr
