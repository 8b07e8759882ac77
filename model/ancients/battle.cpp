#include "model/ancients/battle.h"

#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/aids/overrides.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/sequence.h"
#include "model/play/battle_procedure.h"

namespace acies::ancients {
namespace {

/// The bottom of the stack. The step of the phase goes on top, once the referee's circumstances are ended.
struct Play {
    void run(Game& game) const {
        game.then(*this);
        endCircumstanceOverrides(game);
    }
};

} // namespace

Battle::Battle(const Scenario& scenario, PlayOptions options, Events* events)
    : Battle(std::make_shared<const Rules>(scenario, options), events) {}

Battle::Battle(const std::shared_ptr<const Rules>& rules, Events* events)
    : Battle(rules, rules->start, events) {}

Battle::Battle(std::shared_ptr<const Rules> rules, State state, Events* events)
    : BasicBattle(std::move(rules), std::move(state), Play{}) {
    Game opening = game(events);
    settle(opening);
}

void Battle::beforeStep(Game& game) const {
    game.judge();
    if (game.state.over) [[unlikely]]
        return endBattle(game);
    if (&steps().front() != &steps().back())
        return;
    game.now.house.spent = 0;
    if (!game.state.overridden.any) {
        forgetRoll(game);
        game.then(stepOfPhase(game));
    }
}

[[gnu::noinline]] void Battle::endBattle(Game& game) {
    game.now.house.spent = 0;
    game.change(game.turn().side).drawn = {};
    if (game.state.overridden.any)
        endCircumstanceOverrides(game);
    forgetRoll(game);
}

void Battle::forgetRoll(Game& game) {
    game.now.dice = -1;
}

bool Battle::answersItself(const Prompt& prompt) const {
    // A turn never plays itself, or two armies that cannot act would go on for ever.
    const Turn& turn = state().turn;
    const bool opensTurn = (turn.phase == Phase::Card && !table().isStrict()) ||
                           ((turn.phase == Phase::Card || turn.phase == Phase::Move) && !turn.hasCard());
    return rules().options.depth != Depth::Ruling && !prompt.isSecret && (!prompt.atRest || !opensTurn);
}

void Battle::complete(const Table& table, Prompt& prompt) const {
    // epic.roles: a general fights with his own pieces.
    if (table.rules.epic && table.isStrict() && !prompt.atRest && table.onBoard(prompt.piece) &&
        table.turn().phase > Phase::Orders && prompt.seat == Seat::of(table[prompt.piece].side))
        prompt.seat = seatOf(prompt.seat.side, generalOf(table, prompt.piece));
    if (prompt.kind == Prompt::Kind::Roll && state().dice >= 0)
        prompt.dice = state().dice;
}

void Battle::addReasons(const Prompt& prompt) const {
    if (state().dice >= 0)
        prompt.explain(table().event(overrideRule, "override.dice"_say, Count{state().dice}));
}

Refusal Battle::whyNotRoll(const Answer& answer) const {
    if (answer.faces.total() == prompt().dice)
        return std::nullopt;
    return table().event("dice.count"_rule, "refuse.dice"_say, Count{prompt().dice}, answer.faces.total());
}

Refusal Battle::whyNotUnlisted(const Answer& answer) const {
    // An evade is asked after while pila still fly, before the step that knows why it was not offered.
    for (const Step& step :
         steps() | std::views::reverse | std::views::take(answer.verb == Verb::Evade ? steps().size() : 1))
        if (Refusal refusal = step.whyNot(table(), answer))
            return refusal;
    return table().event(prompt().question.rule, "refuse.not-now"_say);
}

void Battle::act(Game& game, const Answer& answer) {
    if (!answer.isOverride()) {
        forgetRoll(game);
        return takeTop(game, answer);
    }
    // The step of a phase is chosen afresh, since the override may change which is due.
    if (prompt().atRest && !state().over)
        game.abandonAction();
    applyOverride(game, answer);
}

void Battle::hideFrom(Seat seat, State& state) {
    for (const Side side : bothSides) {
        if (seat.speaksFor(Seat::of(side)))
            continue;
        state.armies[side.index()].drawn = {};
        for (std::size_t card = 0; card < mostCards; ++card)
            state.deck.pile[card] += std::exchange(state.armies[side.index()].hand[card], 0);
    }
}

} // namespace acies::ancients

template class acies::BasicBattle<acies::ancients::Battle, acies::ancients::Table, acies::ancients::Game>;
