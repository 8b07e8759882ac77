// The referee's word: where pieces stand and what state they are in, and corrections to ratings, ground and
// charts.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

inline constexpr int mostExtra = 20;

/// Only what the table could not hold is refused.
Refusal whyNotOverride(const Table& table, const Prompt& prompt, const Answer& answer);
void applyOverride(Game& game, const Answer& answer);

/// For an answer that puts a piece in a hex or turns it: the hexes that it would fill, and doing so.
Cells footprintOf(const Table& table, const Answer& answer);
Refusal whyNoRoom(const Table& table, PieceId piece, const Cells& cells);
void setDown(Game& game, const Answer& answer);

/// The scenario as it was set up, with the ratings and ground that the referee has corrected or confirmed.
Scenario corrected(const Table& table);

} // namespace acies::gboh
