#include "model/gboh/battle.h"

#include "model/gboh/caveats.h"
#include "model/gboh/declaration.h"
#include "model/gboh/overrides.h"
#include "model/gboh/tidying.h"
#include "model/gboh/turn/phases.h"

namespace acies::gboh {
namespace {

/// The bottom of the stack, which never leaves it.
struct Play {
    void run(Game& game) const { game.then({tidyUp(), *this}); }
};

bool isAmendment(const Table& table, const Answer& answer) {
    return !table.state.strict &&
           (answer.verb == Verb::Join || answer.verb == Verb::Pick || answer.verb == Verb::Evade);
}

} // namespace

Battle::Battle(const Scenario& scenario, const Charts& charts, bool strict, Events* opening)
    : m_rules(std::make_shared<const Rules>(scenario, charts, strict)) {
    *this = Battle(m_rules, m_rules->start, opening);
}

Battle::Battle(std::shared_ptr<const Rules> rules, State state, Events* opening)
    : m_rules(std::move(rules)), m_state(std::move(state)), m_steps{Play{}} {
    Events unheard;
    Game game(*m_rules, m_state, m_steps, opening != nullptr ? *opening : unheard);
    settle(game);
}

void Battle::settle(Game& game) {
    while (!m_state.over) {
        m_prompt = {};
        const Step step = m_steps.back();
        if (!step.ask(game, m_prompt)) {
            m_steps.pop_back();
            m_state.extra = 0;
            step.run(game);
        } else if (m_prompt.kind == Prompt::Kind::Choice && m_prompt.options.size() == 1 && !m_prompt.atRest) {
            m_steps.pop_back();
            step.take(game, m_prompt.options.front());
        } else {
            if (m_prompt.kind == Prompt::Kind::Roll)
                m_prompt.side = game[m_prompt.piece].side;
            if (m_state.shock.open)
                offerAmendments(game, m_prompt);
            return;
        }
    }
    const RuleId rule = m_rules->simple ? "S-VIC-1"_rule : "F-VIC"_rule;
    m_prompt = {.question = m_state.winner ? game.event(rule, "result.won"_say, m_state.winner)
                                           : game.event(rule, "result.drawn"_say),
                .atRest = true};
}

Events Battle::reasons() const {
    Events found;
    if (m_state.over)
        return found;
    Prompt explained{.reasons = &found};
    m_steps.back().ask(table(), explained);
    Modifiers(&found).add(table(), m_state.extra, "override"_rule, "gboh.mod.extra"_say);
    addCaveats(table(), explained);
    return found;
}

Refusal Battle::whyNot(const Answer& answer) const {
    const Table now = table();
    if (answer.piece.index() >= now.pieceCount() || answer.target.index() >= now.pieceCount() ||
        answer.cell.index() >= now.board().size() || answer.side.index() >= 2)
        return now.event("override"_rule, "refuse.no-such-thing"_say);
    if (answer.isOverride())
        return whyNotOverride(now, m_prompt, answer);
    if (m_state.over)
        return now.event(m_prompt.question.rule.id, "refuse.over"_say);
    if (answer.verb == Verb::Roll && m_prompt.kind == Prompt::Kind::Roll)
        return answer.value >= 0 && answer.value <= 9
                   ? Refusal()
                   : now.event("G-DIE-1"_rule, "gboh.refuse.bounds"_say, 0, 9);
    if (holds(m_prompt.options, answer))
        return std::nullopt;
    if (Refusal refusal =
            isAmendment(now, answer) ? whyNotAmend(now, answer) : m_steps.back().whyNot(now, answer))
        return refusal;
    if (m_prompt.atRest && takesUnlistedAnswers(now))
        return std::nullopt;
    return now.event(m_prompt.question.rule.id,
                     answer.verb == Verb::Move ? "gboh.refuse.no-moves-now"_say : "refuse.not-now"_say);
}

Refusal Battle::answer(const Answer& answer, Events* events) {
    Refusal refusal = whyNot(answer);
    if (!refusal)
        take(answer, events);
    return refusal;
}

void Battle::take(Answer answer, Events* events) {
    Events unheard;
    Game game(*m_rules, m_state, m_steps, events != nullptr ? *events : unheard);
    if (answer.isOverride()) {
        applyOverride(game, answer);
        if (m_prompt.atRest && answer.verb != Verb::SetModifier) {
            game.abandonAction();
        } else if (m_state.shock.open && answer.verb != Verb::SetModifier) {
            const int extra = m_state.extra;
            declareAfresh(game);
            settle(game);
            m_state.extra = m_prompt.kind == Prompt::Kind::Roll ? extra : 0;
            return;
        }
    } else if (m_state.shock.open && isAmendment(game, answer)) {
        amend(game, answer);
    } else {
        if (answer.verb == Verb::Roll && events != nullptr) {
            game.say(Tone::Plain, m_prompt.question.rule.id, "gboh.rolled"_say, answer.value);
            events->insert(events->end() - 1, m_prompt.question);
            for (const Event& reason : reasons())
                events->insert(events->end() - 1, reason.tone == Tone::Plain ? reason.as(Tone::Miss) : reason);
        }
        // The first die closes a shock's declaration.
        if (std::exchange(m_state.shock.open, false))
            markFought(game, m_state.shock);
        const Step step = m_steps.back();
        m_steps.pop_back();
        step.take(game, answer);
        m_state.extra = 0;
    }
    settle(game);
}

} // namespace acies::gboh
