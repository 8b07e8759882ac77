// Which special rules came into play in a game. One has if the same answers, with that rule off, are refused or
// lead to another board, hand, number of dice or set of choices.
#pragma once

#include "model/systems/any_battle.h"

#include <functional>
#include <map>
#include <mutex>

namespace acies::analysis {

/// Rules are switched off together, and a group is halved only if that changes the game. So the rules that do
/// nothing cost one replay between them. Several threads may search at once.
class RuleSearch {
public:
    using Start = std::function<AnyBattle(const Scenario&)>;

    RuleSearch(Scenario scenario, Start start);

    const Scenario& scenario() const { return m_scenario; }
    /// The indices of the rules that came into play, in the game that has those answers from that start.
    std::vector<int> inPlay(const AnyBattle& start, std::span<const Answer> answers) const;

private:
    /// A range of m_rules.
    using Group = std::pair<std::size_t, std::size_t>;

    AnyBattle startWithout(Group group) const;

    Scenario m_scenario;
    Start m_start;
    std::vector<int> m_rules;
    mutable std::mutex m_mutex;
    mutable std::map<Group, AnyBattle> m_starts;
};

} // namespace acies::analysis
