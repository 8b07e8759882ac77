#include "model/gboh/battle.h"

#include "model/gboh/aids/caveats.h"
#include "model/gboh/aids/overrides.h"
#include "model/gboh/combat/declaration.h"
#include "model/gboh/special/house_actor.h"
#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/leader_elephant.h"
#include "model/gboh/turn/between_actions.h"
#include "model/gboh/turn/phases.h"
#include "model/play/battle_procedure.h"

namespace acies::gboh {
namespace {

/// What is left when a ruling's steps are done.
struct EndOfRuling {
    bool ask(const Table& /*table*/, Prompt& prompt) const {
        prompt.atRest = true;
        return true;
    }
    void take(Game& /*game*/, const Answer& /*answer*/) const {}
};

bool isAmendment(const Table& table, const Answer& answer) {
    return !table.state.strict &&
           (answer.verb == Verb::Join || answer.verb == Verb::Pick || answer.verb == Verb::Evade);
}

} // namespace

Battle::Battle(const Scenario& scenario, const Charts& charts, bool strict, Events* opening)
    : Battle(std::make_shared<const Rules>(scenario, charts, strict), opening) {}

Battle::Battle(std::shared_ptr<const Rules> rules, State state, Events* opening)
    : Battle(std::move(rules), std::move(state), Kind::Whole) {
    Game first = game(opening);
    settle(first);
}

Battle Battle::ofSteps(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps,
                       Events* events) {
    Battle made(std::move(rules), std::move(state), Kind::Ruling);
    Game first = made.game(events);
    first.then(steps);
    made.settle(first);
    return made;
}

const Step& Battle::stepBetweenActions(Game& /*game*/) const {
    static const std::array<Step, 2> steps{betweenActions(), EndOfRuling{}};
    return steps[indexOf(m_kind)];
}

void Battle::beforeStep(Game& game) {
    spqr::keepMountsWithRiders(game);
    spqr::dismissStrandedElephantLeaders(game);
}

void Battle::forgetRoll(Game& game) {
    game.now.extra = 0;
}

bool Battle::answersItself(const Prompt& prompt) const {
    return !prompt.atRest && !isRuling();
}

void Battle::complete(const Table& table, Prompt& prompt) const {
    if (state().shock.open && !isRuling())
        offerAmendments(table, prompt);
    if (prompt.atRest && state().hasOpened && !isRuling())
        offerHouseActions(table, prompt);
}

void Battle::addReasons(const Prompt& prompt) const {
    Modifiers(prompt.reasons).add(table(), state().extra, overrideRule, "gboh.mod.extra"_say);
    houseModifier(table(), prompt, prompt.reasons);
    addCaveats(table(), prompt);
}

Refusal Battle::whyNotRoll(const Answer& answer) const {
    if (answer.value >= 0 && answer.value <= 9)
        return std::nullopt;
    return table().event("G-DIE-1"_rule, "gboh.refuse.bounds"_say, 0, 9);
}

Refusal Battle::whyNotUnlisted(const Answer& answer) const {
    const Table now = table();
    if (Refusal refusal = isAmendment(now, answer) ? whyNotAmend(now, answer) : topStep().whyNot(now, answer))
        return refusal;
    if (prompt().atRest && takesUnlistedAnswers(now) && answer.verb != Verb::Use && answer.verb != Verb::Choose)
        return std::nullopt;
    return now.event(prompt().question.rule.id,
                     answer.verb == Verb::Move ? "gboh.refuse.no-moves-now"_say : "refuse.not-now"_say);
}

void Battle::overrule(Game& game, const Answer& answer) {
    // The step of a phase is chosen afresh, since the override may change which is due.
    if (prompt().atRest)
        game.abandonAction();
    applyOverride(game, answer);
    if (answer.verb != Verb::SetModifier && !prompt().atRest && state().shock.open) {
        const int extra = state().extra;
        declareAfresh(game);
        settle(game);
        game.now.extra = prompt().kind == Prompt::Kind::Roll ? extra : 0;
    }
}

void Battle::act(Game& game, const Answer& answer) {
    if (answer.isOverride())
        return overrule(game, answer);
    if (answer.verb == Verb::Use) {
        game.abandonAction();
        return takeHouseAction(game, answer);
    }
    if (!isRuling()) {
        if (state().shock.open && isAmendment(game, answer))
            return amend(game, answer);
        if (answer.verb == Verb::Roll && game.heard()) {
            game.tell(prompt().question);
            for (const Event& reason : reasons())
                game.tell(reason.tone == Tone::Plain ? reason.as(Tone::Miss) : reason);
            game.say(prompt().question.rule.id, "gboh.rolled"_say, answer.value);
        }
        // The first die closes a shock's declaration.
        if (std::exchange(game.now.shock.open, false))
            markFought(game, state().shock);
    }
    if (answer.verb == Verb::Roll && prompt().piece && prompt().purpose != Purpose::House &&
        !rules().house.empty()) {
        // The house rules' clauses come after all that the roll sets off.
        const Step rolling = topStep();
        game.popStep();
        game.now.extra += houseModifier(game, prompt(), nullptr);
        house::Scope scope = aboutRoll(game, prompt());
        scope.die = game.rolled(answer);
        game.announce(house::When::AfterRoll, scope);
        game.then(rolling);
    }
    topStep().take(game, answer);
    forgetRoll(game);
}

} // namespace acies::gboh

template class acies::BasicBattle<acies::gboh::Battle, acies::gboh::Table, acies::gboh::Game>;
