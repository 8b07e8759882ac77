// Harassment and dispersal (F-HD), which is also the model for Simple's hit and run (S-MIS-2).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Whether the unit's type, speed, place and sight allow it, whichever way it faces.
Refusal whyNoHarassment(const Table& table, PieceId unit, PieceId target);
/// The same, with its ammunition and its path.
Refusal whyNotHarass(const Table& table, PieceId unit, PieceId target);
/// The dart forward, the enemy's reactions, the shot and the way back.
void harass(Game& game, PieceId unit, PieceId target);

} // namespace acies::gboh
