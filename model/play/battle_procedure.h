// The one engine loop. Only each system's battle.cpp includes it, and whoever calls playOn(). A system's Battle
// has these private members:
//   void beforeStep(Game&)                  what is done between any two steps
//   const Step& stepBetweenActions(Game&)   what acts when the stack is empty
//   void forgetRoll(Game&)                  drops the referee's own change to the roll in hand
//   bool answersItself(const Prompt&)       for a choice with one option
//   void complete(const Table&, Prompt&)    adds to a step's prompt what is not that step's business
//   void addReasons(const Prompt&)          the same for its reasons
//   RuleId victoryRule()
//   Refusal whyNotRoll(const Answer&), whyNotUnlisted(const Answer&)
//   void act(Game&, const Answer&)          applies a legal answer or override
//   void hideFrom(Seat, State&)
// Its namespace has whyNotOverride().
#pragma once

#include "model/base/lists.h"
#include "model/play/battle.h"

namespace acies {

template <class Battle, class Table, class Game>
void BasicBattle<Battle, Table, Game>::settle(Game& game) {
    for (int left = mostSteps; own().beforeStep(game), !seldom(m_state.over); --left) {
        if (left == 0) [[unlikely]] {
            game.abandonAction();
            game.say(Tone::Result, own().victoryRule(), "result.endless"_say, mostSteps);
            m_state.over = true;
            continue;
        }
        const Step& step =
            m_steps.empty() ? *(m_betweenActions = &own().stepBetweenActions(game)) : m_steps.back();
        if (!step.mayAsk() || (m_prompt.reset(), !step.ask(game, m_prompt))) {
            own().forgetRoll(game);
            step.run(game);
        } else if (m_prompt.options.size() == 1 && m_prompt.kind == Prompt::Kind::Choice &&
                   own().answersItself(m_prompt)) {
            step.take(game, m_prompt.options.front());
        } else {
            return own().complete(game, m_prompt);
        }
    }
    m_prompt.reset();
    m_prompt.atRest = true;
    m_prompt.question = m_state.winner ? game.event(own().victoryRule(), "result.won"_say, m_state.winner)
                                       : game.event(own().victoryRule(), "result.drawn"_say);
}

template <class Battle, class Table, class Game>
Events BasicBattle<Battle, Table, Game>::reasons() const {
    Events found;
    if (m_state.over)
        return found;
    Prompt explained{.reasons = &found};
    topStep().ask(table(), explained);
    own().addReasons(explained);
    return found;
}

template <class Battle, class Table, class Game>
Refusal BasicBattle<Battle, Table, Game>::whyNot(const Answer& answer) const {
    const Table now = table();
    if (answer.piece.index() >= now.pieceCount() || answer.target.index() >= now.pieceCount() ||
        answer.cell.index() >= now.board().size() || answer.side.index() >= 2)
        return now.event(overrideRule, "refuse.no-such-thing"_say);
    if (answer.isOverride())
        return whyNotOverride(now, m_prompt, answer);
    if (m_state.over)
        return now.event(own().victoryRule(), "refuse.over"_say);
    if (answer.verb == Verb::Roll && m_prompt.kind == Prompt::Kind::Roll)
        return own().whyNotRoll(answer);
    return holds(m_prompt.options, answer) ? std::nullopt : own().whyNotUnlisted(answer);
}

template <class Battle, class Table, class Game>
Refusal BasicBattle<Battle, Table, Game>::answer(const Answer& answer, Events* events) {
    Refusal refusal = whyNot(answer);
    if (!refusal)
        take(answer, events);
    return refusal;
}

template <class Battle, class Table, class Game>
void BasicBattle<Battle, Table, Game>::take(const Answer& answer, Events* events) {
    Game acting = game(events);
    static_cast<Battle&>(*this).act(acting, answer);
    settle(acting);
}

template <class Battle, class Table, class Game>
template <class GoesOn, class NextAnswer>
void BasicBattle<Battle, Table, Game>::playOn(GoesOn goesOn, NextAnswer nextAnswer) {
    goUnheard();
    Game acting = game(nullptr);
    while (!m_state.over && goesOn()) {
        static_cast<Battle&>(*this).act(acting, nextAnswer());
        settle(acting);
    }
}

template <class Battle, class Table, class Game>
Battle BasicBattle<Battle, Table, Game>::knownTo(Seat seat) const {
    Battle known = own();
    if (seat.role == Seat::Role::Referee)
        return known;
    own().hideFrom(seat, known.m_state);
    // The options are asked for afresh, so that they cannot depend on what was hidden.
    Prompt asked;
    if (known.m_state == m_state)
        asked = m_prompt;
    else if (!m_state.over && topStep().ask(known.table(), asked))
        own().complete(known.table(), asked);
    Prompt& shown = known.m_prompt;
    shown.options.clear();
    shown.optionSeats.clear();
    shown.pile = asked.kind == Prompt::Kind::Draw && seat.speaksFor(shown.seat) ? asked.pile : Pile();
    for (std::size_t index = 0; index < asked.options.size(); ++index)
        if (seat.speaksFor(asked.seatOf(index)))
            shown.offerTo(asked.seatOf(index).side, asked.options[index]);
    return known;
}

} // namespace acies
