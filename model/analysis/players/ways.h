// Ways to play a turn, and the choice between them by trials on copies of the battle. The cards that a side
// cannot see are dealt afresh for each copy, so it learns nothing from them.
#pragma once

#include "model/analysis/players/player.h"

#include <functional>

namespace acies::analysis {

struct Way {
    Player player;
    /// A special action that is taken in place of a card, such as a pass.
    std::optional<Answer> action;
    /// What it seems worth before any trial, on the trials' scale.
    double firstSight = 0;
    double sum = 0;
};

/// Whether a side is to pick the first card of its turn.
bool opensTurn(const ancients::Battle& battle);
/// The first few special actions that could take the place of that card.
std::vector<Answer> actionsInPlaceOfCard(const ancients::Battle& battle);

/// What the way comes to in that battle with those dice. It counts the answers that it tries.
using WayTrial = std::function<double(const Way& way, ancients::Battle battle, Chance dice, int& positions)>;
/// It tries about so many answers, on all copies together. Time plays no part.
Way bestWay(std::vector<Way> ways, const ancients::Battle& battle, Chance& chance, int effort,
            const WayTrial& trial);

} // namespace acies::analysis
