// Computer players for Great Battles of History, turn by turn, under either rule set.
#pragma once

#include "model/analysis/gboh_players/gboh_orders.h"
#include "model/analysis/players/random_play.h"

namespace acies::analysis {

/// Rolls a fair die, or picks evenly among the options and the pieces' orders. It takes no special action.
Answer randomGbohAnswer(const gboh::Battle& battle, Chance& chance);

class GbohPlayer {
public:
    explicit GbohPlayer(bool isGreedy) : m_isGreedy(isGreedy) {}

    /// For a battle that is not over.
    Answer answer(const gboh::Battle& battle, Chance& chance);

private:
    Answer declaration(const gboh::Battle& battle) const;
    static Answer formation(const gboh::Battle& battle);
    bool takesUp(const gboh::Table& table, const Answer& option) const;

    bool m_isGreedy;
    GbohOrders::Weighed m_weighed;
};

} // namespace acies::analysis
