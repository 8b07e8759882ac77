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
    void take(Answer answer, Events* events = nullptr);

    /// All that the seat may know: cards that it cannot see count as in the pile, and the prompt has its own
    /// options alone. That is for showing, and not for playing on.
    Battle knownTo(Seat seat) const;

    /// Of the step that is asking.
    std::size_t hashOfStep() const { return m_steps.back().hash(); }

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
    void takeTop(Game& game, const Answer& answer) { Step::takeTop(m_steps, game, answer); }
    Step popStep() {
        const Step step = m_steps.back();
        m_steps.pop_back();
        return step;
    }
    /// Runs steps until one of them has a question.
    [[gnu::flatten]] void settle(Game& game);

private:
    friend Battle;
    /// `bottom` never leaves the stack. It decides how much of the game is followed.
    BasicBattle(std::shared_ptr<const Rules> rules, State state, Step bottom)
        : m_rules(std::move(rules)), m_state(std::move(state)), m_steps{bottom} {}

    const Battle& own() const { return static_cast<const Battle&>(*this); }

    std::shared_ptr<const Rules> m_rules;
    State m_state;
    std::vector<Step> m_steps;
    Prompt m_prompt;
};

} // namespace acies
