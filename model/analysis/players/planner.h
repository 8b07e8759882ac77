// The planner of an army of Ancients that wins by banners. It tries its turn, the enemy's reply and its next
// turn.
#pragma once

#include "model/analysis/players/ways.h"

namespace acies::analysis {

/// How the planner looks ahead.
struct Search {
    /// The answers that it tries before each turn.
    int positions = 4000;
    std::size_t cards = 3;
    /// How much bolder, or more wary, the other ways of playing the best card are.
    double daring = 2.5;
    /// The share of the dice's luck that is taken out of a trial.
    double luck = 0.9;
    /// The weight of a card's worth at first sight, and of its own turn after the enemy's.
    double firstSight = 0.5;
    double thirdTurn = 0.6;
    double footing = 0.6;
};

class Planner {
public:
    /// `aims` must be for the rules of the battles that it is shown, and outlive it.
    Planner(const Weights& weights, const Aims& aims, const Search& search = {})
        : m_weights(weights), m_aims(&aims), m_search(search), m_player(weights, aims) {}

    /// For a strict battle whose deck is tracked.
    Answer answer(const ancients::Battle& battle, Chance& chance);

private:
    std::vector<Way> waysOf(const ancients::Battle& battle) const;
    /// A WayTrial, in banners.
    double trial(const Way& way, ancients::Battle battle, Chance chance, int& positions) const;

    Weights m_weights;
    const Aims* m_aims;
    Search m_search;
    Player m_player;
    int m_turn = -1;
};

} // namespace acies::analysis
