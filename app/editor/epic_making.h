// Epic battles for authors: a blank one, and one that is stretched from a standard battle.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::editor {

/// Puts a battle on the wide board, under Epic with its own deck, and proposes Command and banners. It moves
/// nothing.
void switchToEpic(Scenario& scenario);
/// Only a battle of Ancients on the standard board can be stretched.
bool canBeStretched(const Scenario& scenario);
/// Each hex becomes two, side by side, with its ground and its unit. Leaders are not doubled.
Scenario stretchedToEpic(Scenario scenario);

} // namespace acies::editor
