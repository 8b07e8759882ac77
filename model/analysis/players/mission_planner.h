// The planner of an army of Ancients that cannot win by banners. A few turns show a long march's dangers and
// not its end, so it tries only its turn and the enemy's reply, and judges where they lead by the outlook.
#pragma once

#include "model/analysis/players/ways.h"

namespace acies::analysis {

class MissionPlanner {
public:
    /// The weights and aims must outlive it. It tries about `positions` answers before each turn; with none, it
    /// goes by its weights alone.
    MissionPlanner(const MissionWeights& weights, const Aims& aims, int positions = 3000)
        : m_weights(&weights), m_aims(&aims), m_positions(positions), m_player(weights.front(), aims) {}

    /// For a strict battle whose deck is tracked.
    Answer answer(const ancients::Battle& battle, Chance& chance);

private:
    Stage stageOf(const ancients::Table& table, Side side) const;
    const Weights& weights() const { return (*m_weights)[indexOf(m_stage)]; }
    std::vector<Way> waysOf(const ancients::Battle& battle, double chanceToWin) const;
    /// A WayTrial, as the chance to win.
    double trial(const Way& way, ancients::Battle battle, Chance dice, int& positions) const;

    const MissionWeights* m_weights;
    const Aims* m_aims;
    int m_positions;
    Player m_player;
    Stage m_stage = Stage::Approach;
    /// The turns for which it has picked its stage, and its way.
    int m_staged = -1;
    int m_planned = -1;
};

/// Other tempers in which to play a turn: wary, eager to fight, in close order, and heedless of all but the
/// goal.
std::array<Weights, 4> tempersOf(const Weights& usual);

} // namespace acies::analysis
