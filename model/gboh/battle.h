// A battle of Great Battles of History: a value that waits on one prompt.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

class Battle {
public:
    /// From the start: turn by turn if `strict`, and otherwise on a free table. The scenario must be free of
    /// errors.
    Battle(const Scenario& scenario, const Charts& charts, bool strict = false, Events* opening = nullptr);
    /// From a state in which a battle under these rules was at rest.
    Battle(std::shared_ptr<const Rules> rules, State state, Events* opening = nullptr);

    const Rules& rules() const { return *m_rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_rules; }
    const State& state() const { return m_state; }
    Table table() const { return {*m_rules, m_state}; }
    const Prompt& prompt() const { return m_prompt; }
    /// Every modifier and column shift of the roll in hand, and what it owes to guesswork.
    Events reasons() const;

    Refusal whyNot(const Answer& answer) const;
    /// A refused answer changes nothing.
    Refusal answer(const Answer& answer, Events* events = nullptr);
    /// For an answer that is known to be legal.
    void take(Answer answer, Events* events = nullptr);

    bool operator==(const Battle& other) const { return m_state == other.m_state && m_steps == other.m_steps; }

private:
    void settle(Game& game);

    std::shared_ptr<const Rules> m_rules;
    State m_state;
    std::vector<Step> m_steps;
    Prompt m_prompt;
};

} // namespace acies::gboh
