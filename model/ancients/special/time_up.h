// How a battle is decided when time runs out, for the rules that end it so.
#pragma once

#include "model/ancients/special/rule_source.h"

namespace acies::ancients {

class TimeUp {
public:
    explicit TimeUp(const RuleSource& source)
        : m_winner(source.army("winner")), m_byBanners(source.parameters.text("outcome") == "most-banners") {}

    /// `first`, then the parameters that this reads.
    static Fields withFields(Fields first) {
        first.push_back(field::word("outcome", "outcome", {"most-banners", "draw"}, "most-banners"));
        first.push_back(selector::army("winner"));
        return first;
    }

    /// Whether the turn that is ending completes that round of both sides' turns, or a later one.
    static bool endsRound(const Table& table, int round) {
        return table.turn().side != Side(table.rules.scenario.firstArmy()) &&
               table.army(table.turn().side).turns >= round;
    }

    Side leader(const Table& table) const {
        const int lead = table.army(Side(0)).banners - table.army(Side(1)).banners;
        return m_winner || !m_byBanners || lead == 0 ? m_winner : Side(lead > 0 ? 0 : 1);
    }
    void decide(Game& game, const Event& why) const { game.finish(leader(game), why); }

private:
    Side m_winner;
    bool m_byBanners;
};

} // namespace acies::ancients
