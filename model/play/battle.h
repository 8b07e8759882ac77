// A battle of either system: a value that waits on one prompt, and holds no random generator.
#pragma once

#include "model/play/game.h"

#include <memory>

namespace acies {

/// One answer sets off no more steps than this. A procedure that would go on is stopped, and the battle with
/// it.
inline constexpr int mostSteps = 200'000;

/// `Battle` derives from this, and supplies what its system does in its own way; see battle_procedure.h.
template <class Battle, class Table, class Game>
class BasicBattle {
public:
    using Rules = typename Game::Rules;
    using State = typename Game::State;
    using Step = typename Game::Step;

    const Rules& rules() const { return *m_rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_rules; }
    const State& state() const { return m_state; }
    Table table() const { return {*m_rules, m_state}; }
    const Prompt& prompt() const { return m_prompt; }
    /// Why the prompt is as it is, such as the lines that make up a number of dice.
    Events reasons() const;

    Refusal whyNot(const Answer& answer) const;
    /// A refused answer changes nothing.
    Refusal answer(const Answer& answer, Events* events = nullptr);
    /// For an answer that is known to be legal.
    [[gnu::flatten]] void take(const Answer& answer, Events* events = nullptr);
    /// Goes unheard, and takes one legal answer after another until the battle is over or `goesOn` is false.
    template <class GoesOn, class NextAnswer>
    void playOn(GoesOn goesOn, NextAnswer nextAnswer);

    /// All that the seat may know: cards that it cannot see count as in the pile, and the prompt has its own
    /// options alone. That is for showing, and not for playing on.
    Battle knownTo(Seat seat) const;

    /// Of the step that is asking in the middle of an action.
    std::size_t hashOfStep() const { return m_steps.empty() ? 0 : m_steps.back().hash(); }

    /// For a battle that no one will look at: see Prompt::isHeard.
    void goUnheard() { m_prompt.isHeard = false; }
    /// For analysis: changes the state by no rule. The prompt must not depend on what is changed.
    template <class Change>
    void suppose(Change change) {
        change(m_state);
    }

    bool operator==(const BasicBattle& other) const {
        return m_state == other.m_state && m_steps == other.m_steps;
    }

protected:
    Game game(Events* events) { return {*m_rules, m_state, m_steps, events}; }
    const std::vector<Step>& steps() const { return m_steps; }
    /// The step that asks or acts next. Between actions the stack is empty, and the state says which it is.
    const Step& topStep() const { return m_steps.empty() ? *m_betweenActions : m_steps.back(); }
    /// Runs steps until one of them has a question.
    [[gnu::always_inline]] inline void settle(Game& game);

private:
    friend Battle;
    BasicBattle(std::shared_ptr<const Rules> rules, State state)
        : m_rules(std::move(rules)), m_state(std::move(state)) {}

    const Battle& own() const { return static_cast<const Battle&>(*this); }

    std::shared_ptr<const Rules> m_rules;
    State m_state;
    std::vector<Step> m_steps;
    /// It is one of its system's constants.
    const Step* m_betweenActions = nullptr;
    Prompt m_prompt;
};

} // namespace acies
