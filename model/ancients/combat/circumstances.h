// What the engine derives from the board for a roll.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

enum class Circumstance : std::uint8_t {
    Moved,
    /// A leader is attached or adjacent, for helmets.
    LeaderNear,
    Outflanked,
    LeaderAttached,
    Supported,
    RetreatBlocked,
    /// An elephant's retreat is stopped by units, who pay for it (elephant.blocked).
    UnitsBehind
};
inline constexpr std::array circumstanceIds{"moved",     "leader-near",     "outflanked",  "leader-attached",
                                            "supported", "retreat-blocked", "units-behind"};

/// The leaders who help the unit from within that many hexes, the nearest first.
std::vector<PieceId> helpersOf(const Table& table, PieceId unit, int hexes);
/// flag.support
bool isSupported(const Table& table, PieceId unit);
/// Each of its six neighbouring hexes holds an enemy unit or touches one.
bool isOutflanked(const Table& table, PieceId unit);
bool applies(const Table& table, PieceId unit, Circumstance circumstance);

} // namespace acies::ancients
