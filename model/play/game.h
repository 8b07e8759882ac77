// What a step of either system acts with: the state to change, the stack of steps, and whoever listens.
#pragma once

#include "model/base/seldom.h"
#include "model/play/step.h"

namespace acies {

inline constexpr RuleId overrideRule = "override"_rule;

/// `Table` reads the battle. `Game` derives from this, and adds what its system's pieces can do.
template <class Table, class Game>
class BasicGame : public Table {
public:
    using Step = BasicStep<Table, Game>;
    using State = std::remove_cvref_t<decltype(Table::state)>;
    using Rules = std::remove_cvref_t<decltype(Table::rules)>;

    State& now;

    /// These steps come next, in this order, before any that were lined up earlier.
    template <class First, class... Rest>
    [[gnu::flatten]] void then(const First& first, const Rest&... rest) {
        if constexpr (sizeof...(rest) > 0)
            then(rest...);
        m_steps.emplace_back(first);
    }
    void then(const std::vector<Step>& steps) { m_steps.insert(m_steps.end(), steps.rbegin(), steps.rend()); }
    /// The step between actions is not on the stack.
    void popStep() {
        if (!m_steps.empty())
            m_steps.pop_back();
    }
    /// Drops whatever action is half done.
    void abandonAction() { m_steps.clear(); }

    bool heard() const { return seldom(m_events != nullptr); }
    void tell(const Event& happened) {
        if (heard())
            m_events->push_back(happened);
    }
    template <class Rule, class... Arguments>
    void report(Event::Kind kind, Tone tone, Rule rule, Key key, const Arguments&... arguments) {
        if (heard())
            record(kind, tone, rule, key, arguments...);
    }
    template <class Rule, class... Arguments>
    void say(Tone tone, Rule rule, Key key, const Arguments&... arguments) {
        report(Event::Kind::Other, tone, rule, key, arguments...);
    }
    template <class Rule, class... Arguments>
    void say(Rule rule, Key key, const Arguments&... arguments) {
        report(Event::Kind::Other, Tone::Plain, rule, key, arguments...);
    }

    // The overrides that both systems word alike.
    void sayPut(PieceId piece, Cell cell) {
        report(Event::Kind::CatchUp, Tone::Override, overrideRule, "override.put"_say, piece, cell);
    }
    void sayStatus(PieceId piece, const char* status, bool on) {
        say(Tone::Override, overrideRule, on ? "override.status"_say : "override.no-status"_say, piece,
            Term{"status", status});
    }

private:
    friend Game;
    BasicGame(const Rules& itsRules, State& itsState, std::vector<Step>& steps, Events* events)
        : Table(itsRules, itsState), now(itsState), m_steps(steps), m_events(events) {}

    template <class Rule, class... Arguments>
    [[gnu::noinline]] void record(Event::Kind kind, Tone tone, Rule rule, Key key,
                                  const Arguments&... arguments) {
        m_events->emplace_back(Table::event(rule, key, arguments...).as(tone)).kind = kind;
    }

    std::vector<Step>& m_steps;
    Events* m_events;
};

/// Runs the steps that need no answer, and drops those that do.
template <class Game, class Step>
void runUnasked(Game& game, std::vector<Step>& steps) {
    while (!steps.empty() && !game.state.over) {
        if (Prompt prompt; steps.back().ask(game, prompt))
            steps.pop_back();
        else
            steps.back().run(game);
    }
}

} // namespace acies
