// When a scorpion moves and shoots (F-ART-2, F-ART-3).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Whether it is in the mode to move, and has been since the phase began.
Refusal whyNotTrundle(const Table& table, PieceId unit);
Refusal whyNotChangeMode(const Table& table, PieceId unit);
void changeMode(Game& game, PieceId unit);

/// Turn by turn in SPQR, a scorpion's shot takes no order, in either side's phase.
bool isVolley(const Table& table, const Answer& answer);
Refusal whyNoVolley(const Table& table, PieceId unit, PieceId target);
/// Counts the shot, and lines it up.
void volley(Game& game, PieceId unit, PieceId target);

} // namespace acies::gboh::spqr
