// On a free table the screen may lag behind the players, so the referee can flip each circumstance of a roll.
#pragma once

#include "model/ancients/circumstances.h"

namespace acies::ancients {

/// The Verb::Flip answers that can change the prompt's roll or its effects.
std::vector<Answer> flipsFor(const Table& table, const Prompt& prompt);
Refusal whyNotFlip(const Table& table, const Prompt& prompt, const Answer& answer);
void flip(Game& game, const Answer& answer);
/// A leader who was only lent for that unit's helmets goes back, before he can be in anyone's way.
void endFlipsOfRoll(Game& game, PieceId roller);
/// Forgets what was said of the ground round each unit, which does not hold for a new combat.
void endFlipsOfCombat(Game& game);
/// Forgets every flip, and returns leaders to where the screen had them.
void endFlips(Game& game);

} // namespace acies::ancients
