#include "model/ancients/battle.h"

#include "model/ancients/flips.h"
#include "model/ancients/overrides.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

/// The bottom of the stack, which never leaves it. The step of the phase goes on top.
struct Play {};

bool namesOnlyRealThings(const Table& table, const Answer& answer) {
    return answer.piece.index() < table.pieceCount() && answer.target.index() < table.pieceCount() &&
           answer.cell.index() < table.board().size() && answer.side.index() < 2;
}

} // namespace

Battle::Battle(const Scenario& scenario, PlayOptions options, Events* events)
    : m_rules(std::make_shared<const Rules>(scenario, options)), m_state(m_rules->start), m_steps{Play{}} {
    Game game(*m_rules, m_state, m_steps, events);
    settle(game);
}

Battle::Battle(std::shared_ptr<const Rules> rules, State state, Events* events)
    : m_rules(std::move(rules)), m_state(std::move(state)), m_steps{Play{}} {
    Game game(*m_rules, m_state, m_steps, events);
    settle(game);
}

void Battle::settle(Game& game) {
    const bool asksEverything = m_rules->options.depth == Depth::Ruling;
    for (game.judge(); !m_state.over; game.judge()) {
        m_prompt.reset();
        if (m_steps.size() == 1) {
            m_state.dice = -1;
            if (m_state.flips.any) {
                endFlips(game);
                continue;
            }
            beginPhase(game);
        }
        if (!m_steps.back().ask(game, m_prompt)) {
            const Step step = m_steps.back();
            m_steps.pop_back();
            m_state.dice = -1;
            step.run(game);
        } else if (m_prompt.kind == Prompt::Kind::Choice && m_prompt.options.size() == 1 && !asksEverything &&
                   (!m_prompt.atRest || m_state.turn.phase != Phase::Card)) {
            // A turn never plays itself, or two armies that cannot act would go on for ever.
            const Step step = m_steps.back();
            m_steps.pop_back();
            step.take(game, m_prompt.options.front());
        } else {
            if (m_prompt.kind == Prompt::Kind::Roll && m_state.dice >= 0)
                m_prompt.dice = m_state.dice;
            return;
        }
    }
    if (m_state.flips.any)
        endFlips(game);
    m_state.dice = -1;
    m_prompt.reset();
    m_prompt.atRest = true;
    m_prompt.question = m_state.winner ? game.event("victory.instant"_rule, "result.won"_say, m_state.winner)
                                       : game.event("victory.instant"_rule, "result.drawn"_say);
}

Events Battle::reasons() const {
    Events found;
    if (m_state.over)
        return found;
    Prompt explained{.reasons = &found};
    m_steps.back().ask(table(), explained);
    if (m_state.dice >= 0)
        found.push_back(table().event("override"_rule, "override.dice"_say, Count{m_state.dice}));
    return found;
}

Refusal Battle::whyNot(const Answer& answer) const {
    const Table now = table();
    if (!namesOnlyRealThings(now, answer))
        return now.event("override"_rule, "refuse.no-such-thing"_say);
    if (answer.isOverride())
        return whyNotOverride(now, m_prompt, answer);
    if (m_state.over)
        return now.event("victory.instant"_rule, "refuse.over"_say);
    if (answer.verb == Verb::Roll && m_prompt.kind == Prompt::Kind::Roll) {
        if (answer.faces.total() == m_prompt.dice)
            return std::nullopt;
        return now.event("dice.count"_rule, "refuse.dice"_say, Count{m_prompt.dice}, answer.faces.total());
    }
    if (holds(m_prompt.options, answer))
        return std::nullopt;
    // An evade is asked after while pila still fly, before the step that knows why it was not offered.
    for (const Step& step :
         m_steps | std::views::reverse | std::views::take(answer.verb == Verb::Evade ? m_steps.size() : 1))
        if (Refusal refusal = step.whyNot(now, answer))
            return refusal;
    return now.event(m_prompt.question.rule, "refuse.not-now"_say);
}

Refusal Battle::answer(const Answer& answer, Events* events) {
    Refusal refusal = whyNot(answer);
    if (!refusal)
        take(answer, events);
    return refusal;
}

void Battle::take(Answer answer, Events* events) {
    Game game(*m_rules, m_state, m_steps, events);
    if (answer.isOverride()) {
        // The step of a phase is chosen afresh, since the override may change which is due.
        if (m_prompt.atRest && !m_state.over)
            game.abandonAction();
        applyOverride(game, answer);
    } else {
        const Step step = m_steps.back();
        m_steps.pop_back();
        m_state.dice = -1;
        step.take(game, answer);
    }
    settle(game);
}

} // namespace acies::ancients
