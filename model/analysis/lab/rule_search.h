// Which special rules came into play in a game. One has if the same answers, with that rule off, are refused or
// lead to another board, hand, number of dice or set of choices.
#pragma once

#include "model/systems/any_battle.h"

#include <functional>
#include <map>
#include <mutex>

namespace acies::analysis {

/// Rules are switched off together, and a group is halved only if that changes the game. So the rules that do
/// nothing cost one replay between them. Each rule that does something costs a replay or two, which itself
/// takes longer with every rule; so a great many rules are dealt into bands, and a game is searched for one
/// band alone. Several threads may search at once.
class RuleSearch {
public:
    using Start = std::function<AnyBattle(const Scenario&)>;

    RuleSearch(Scenario scenario, Start start);

    const Scenario& scenario() const { return m_scenario; }
    /// The indices of the rules that a game, counted from 0, is searched for.
    std::span<const int> soughtIn(int game) const;
    /// Those of them that came into play, if it has those answers from that start.
    std::vector<int> inPlay(int game, const AnyBattle& start, std::span<const Answer> answers) const;

private:
    /// A range of m_rules.
    using Group = std::pair<std::size_t, std::size_t>;

    Group bandOf(int game) const;
    AnyBattle startWithout(Group group) const;

    Scenario m_scenario;
    Start m_start;
    std::vector<int> m_rules;
    mutable std::mutex m_mutex;
    mutable std::map<Group, AnyBattle> m_starts;
};

} // namespace acies::analysis
