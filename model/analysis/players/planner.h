// A player of Ancients that tries whole turns on copies of the battle, with the enemy's reply. It deals the
// cards that it cannot see afresh for each copy, so it learns nothing from them.
#pragma once

#include "model/analysis/players/player.h"

namespace acies::analysis {

/// How the planner looks ahead.
struct Search {
    /// The answers that it tries before each turn, on all copies together. Time plays no part.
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

    /// From its next turn on.
    void weighBy(const Weights& weights) { m_weights = weights; }

private:
    /// One way to play the turn.
    struct Way {
        Player player;
        /// A special action that is taken in place of a card, such as a pass.
        std::optional<Answer> action;
        double firstSight = 0;
        double sum = 0;
    };

    std::vector<Way> waysOf(const ancients::Battle& battle);
    Way bestWay(const ancients::Battle& battle, Chance& chance);
    /// What the way comes to, in banners. It counts the answers that it tries.
    double trial(const Way& way, ancients::Battle battle, Chance chance, int& positions) const;

    Weights m_weights;
    const Aims* m_aims;
    Search m_search;
    Player m_player;
    int m_turn = -1;
};

} // namespace acies::analysis
