// epic.initiative: a general who was given no card may roll one die for his section.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// The first section that has pieces, and whose general has neither a card nor had his chance to roll.
std::optional<Section> sectionAwaitingInitiative(const Table& table);
/// For the play in hand.
Step initiativeRoll();

} // namespace acies::ancients
