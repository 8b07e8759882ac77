// The planner of an army of Ancients that wins by banners. It tries its turn, the enemy's reply and its next
// turn.
#pragma once

#include "model/analysis/players/ways.h"

namespace acies::analysis {

class Planner {
public:
    /// `aims` must be for the rules of the battles that it is shown, and outlive it.
    Planner(const Weights& weights, const Aims& aims)
        : m_weights(weights), m_aims(&aims), m_player(weights, aims) {}

    /// For a strict battle whose deck is tracked.
    Answer answer(const ancients::Battle& battle, Chance& chance);

private:
    std::vector<Way> waysOf(const ancients::Battle& battle) const;
    /// A WayTrial, in banners.
    double trial(const Way& way, ancients::Battle battle, Chance chance, int& positions) const;

    Weights m_weights;
    const Aims* m_aims;
    Player m_player;
    int m_turn = -1;
};

} // namespace acies::analysis
