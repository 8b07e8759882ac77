// The deck that a scenario's rules call for, and the settings of Epic.
#pragma once

#include "model/ancients/pieces/cards.h"
#include "model/scenario/scenario.h"

namespace acies::ancients {

struct Epic {
    bool hasOwnDeck = false;
    // The rule books were not to hand for these two.
    /// A general's flag sends a unit back by its move, and not by its hexes for a flag.
    bool flagCostsMove = false;
    bool enemyPicksVictim = false;
};

/// Nothing unless the `epic` rule is on.
std::optional<Epic> epicOf(const Scenario& scenario);
/// `base`, as Epic, changes of counts and the cards of house rules leave it.
CardTable deckOf(const Scenario& scenario, const CardTable& base = standardCards());

} // namespace acies::ancients
