// Exact odds. Every way that the dice can fall is put to a copy of the battle, so no rule is written twice.
#pragma once

#include "model/ancients/aids/ruling.h"
#include "model/gboh/aids/ruling.h"
#include "model/gboh/battle.h"

#include <stop_token>

namespace acies::analysis {

/// What may become of one piece.
struct Prospects {
    /// By the blocks that it ends with; or, in GBoH, by the hits that it ends with if it still stands. Empty
    /// for a leader.
    std::vector<double> ends;
    /// It is eliminated or killed; in GBoH, or routs.
    double lost = 0;
    /// It survives, and has given up its hex.
    double retreats = 0;
    /// There were too many outcomes to follow them all.
    bool isEstimate = false;
};
/// By piece.
using Odds = std::vector<Prospects>;

// Each returns nothing if it is stopped, or if even a sample of the outcomes would take too long.

/// To the end of the action in hand. Choices are the ruling's, or else the usual ones.
std::optional<Odds> oddsOf(const ancients::Battle& battle, const ancients::Ruling& choices = {},
                           const std::stop_token& stop = {});
std::optional<Odds> oddsOf(const gboh::Resolver& resolver, const std::stop_token& stop = {});

/// Whether the prompt is part of a fire or a shock whose odds can be told from here.
bool hasOdds(const gboh::Battle& battle);
/// For such a prompt, up to any pursuit.
std::optional<Odds> oddsOf(const gboh::Battle& battle, const std::stop_token& stop = {});

} // namespace acies::analysis
