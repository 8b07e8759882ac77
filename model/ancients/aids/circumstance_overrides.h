// On a free table the screen may lag behind the players, so the referee can flip each circumstance of a roll.
#pragma once

#include "model/ancients/combat/circumstances.h"

namespace acies::ancients {

/// The Verb::Flip answers that can change the prompt's roll or its effects.
std::vector<Answer> circumstanceOverridesFor(const Table& table, const Prompt& prompt);
Refusal whyNotOverrideCircumstance(const Table& table, const Prompt& prompt, const Answer& answer);
void overrideCircumstance(Game& game, const Answer& answer);
/// A leader who was only lent for that unit's helmets goes back, before he can be in anyone's way.
void endOverridesOfRoll(Game& game, PieceId roller);
/// Forgets what was said of the ground round each unit, which does not hold for a new combat.
void endOverridesOfCombat(Game& game);
/// Forgets every flip, and returns leaders to where the screen had them.
void endCircumstanceOverrides(Game& game);

} // namespace acies::ancients
