// The referee outranks the rules. An override is refused only if the table could not hold its result.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

Refusal whyNotOverride(const Table& table, const Prompt& prompt, const Answer& answer);
void applyOverride(Game& game, const Answer& answer);

} // namespace acies::ancients
