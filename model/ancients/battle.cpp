#include "model/ancients/battle.h"

#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/aids/overrides.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/sequence.h"
#include "model/play/battle_procedure.h"

namespace acies::ancients {
namespace {

struct EndCircumstances {
    void run(Game& game) const { endCircumstanceOverrides(game); }
};

} // namespace

const Step Battle::endCircumstances = EndCircumstances{};

Battle::Battle(const Scenario& scenario, PlayOptions options, Events* events)
    : Battle(std::make_shared<const Rules>(scenario, options), events) {}

Battle::Battle(const std::shared_ptr<const Rules>& rules, Events* events)
    : Battle(rules, rules->start, events) {}

Battle::Battle(std::shared_ptr<const Rules> rules, State state, Events* events)
    : BasicBattle(std::move(rules), std::move(state)) {
    Game opening = game(events);
    settle(opening);
}

[[gnu::noinline]] void Battle::endBattle(Game& game) {
    game.now.house.spent = 0;
    game.change(game.turn().side).drawn = {};
    if (game.state.overridden.any)
        endCircumstanceOverrides(game);
    forgetRoll(game);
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
    if (Refusal refusal = topStep().whyNot(table(), answer))
        return refusal;
    // An evade is asked after while pila still fly, before the step that knows why it was not offered.
    if (answer.verb == Verb::Evade)
        for (const Step& step : steps() | std::views::reverse)
            if (Refusal refusal = step.whyNot(table(), answer))
                return refusal;
    return table().event(prompt().question.rule, "refuse.not-now"_say);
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
