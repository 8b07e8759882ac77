// What the engine derives from the board for a roll. On a free table the screen may lag behind the players, so
// the referee can flip each of these until the action is over.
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
    RetreatBlocked
};
inline constexpr std::array circumstanceIds{"moved",           "leader-near", "outflanked",
                                            "leader-attached", "supported",   "retreat-blocked"};

/// flag.support
bool isSupported(const Table& table, PieceId unit);
/// Each of its six neighbouring hexes holds an enemy unit or touches one.
bool isOutflanked(const Table& table, PieceId unit);
bool applies(const Table& table, PieceId unit, Circumstance circumstance);

/// The Verb::Flip answers that can change the prompt's roll or its effects.
std::vector<Answer> flipsFor(const Table& table, const Prompt& prompt);
Refusal whyNotFlip(const Table& table, const Prompt& prompt, const Answer& answer);
void flip(Game& game, const Answer& answer);
/// Forgets every flip, and returns leaders to where the screen had them.
void endFlips(Game& game);

} // namespace acies::ancients
