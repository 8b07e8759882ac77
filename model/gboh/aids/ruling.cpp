#include "model/gboh/aids/ruling.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/rally.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/special/house_actor.h"
#include "model/gboh/spqr/pass_through.h"
#include "model/gboh/spqr/shying.h"

namespace acies::gboh {
namespace {

Refusal begin(Game& game, const Ruling& ruling) {
    const PieceId by = ruling.by.front();
    const PieceId target = ruling.targets.front();
    if (ruling.action == Ruling::Action::Fire || ruling.action == Ruling::Action::ScreenFire) {
        const Shooter shooter(by, ruling.action == Ruling::Action::ScreenFire);
        game.then({fire(shooter, target)});
        return whyNotFire(game, shooter, target);
    }
    if (ruling.action == Ruling::Action::Approach) {
        game.then({spqr::fright(by, target)});
        return spqr::frightens(game, by, target) ? Refusal()
                                                 : game.event("F-EL-5"_rule, "gboh.refuse.approach"_say);
    }
    if (ruling.action == Ruling::Action::Rally) {
        game.then({spqr::rally(by, target)});
        return spqr::whyNotRally(game, by, target);
    }
    const Shock shock = shockBetween(game, ruling.by, ruling.targets);
    game.say(game.rules.simple ? "S-SHK-4"_rule : "F-SHK"_rule, "combat.declared"_say, by, target);
    Refusal refusal = whyNotShock(game, shock);
    for (const PieceId unit : ruling.passThrough)
        if (!refusal)
            refusal = spqr::whyNotLetThrough(game, shock, unit);
    if (!refusal)
        declare(game, shock);
    return refusal;
}

Battle openingOf(const Scenario& scenario, const Charts& charts, const Ruling& ruling, Refusal& refusal,
                 Events& log) {
    const auto rules = std::make_shared<const Rules>(scenario, charts);
    State state = inMidBattle(*rules);
    std::vector<Step> steps;
    Game game(*rules, state, steps, &log);
    refusal = begin(game, ruling);
    std::ranges::reverse(steps);
    return Battle::ofSteps(rules, std::move(state), refusal ? std::vector<Step>() : steps, &log);
}

Verdict::Roll rollOf(const Table& table, const Prompt& prompt) {
    if (prompt.purpose != Purpose::Shock)
        return {prompt.purpose};
    if (table.rules.simple)
        return {.purpose = prompt.purpose, .modifier = simple::shockModifier(table)};
    const spqr::Clash clash = spqr::clashOf(table);
    return {prompt.purpose, clash.column, clash.superiority};
}

/// Where the ruling sends the piece, or any of its stack; nothing if the rules do not let it go there.
std::optional<Answer> retreatOf(const Table& table, const Prompt& prompt, const Ruling& ruling) {
    for (const PieceId unit : table.stackOf(prompt.piece)) {
        const auto wanted = ruling.retreats.find(unit);
        if (wanted == ruling.retreats.end())
            continue;
        const auto option =
            std::ranges::find(prompt.options, table.board().cell(wanted->second), &Answer::cell);
        return option == prompt.options.end() ? std::nullopt : std::optional(*option);
    }
    return prompt.options.front();
}

} // namespace

Resolver::Resolver(const Scenario& scenario, const Charts& charts, const Ruling& ruling, Events& log)
    : m_ruling(&ruling), m_battle(openingOf(scenario, charts, ruling, m_refusal, log)) {
    choose(log);
}

Resolver::Resolver(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps)
    : m_battle(Battle::ofSteps(std::move(rules), std::move(state), steps)) {
    Events unheard;
    choose(unheard);
}

void Resolver::choose(Events& log) {
    while (waits() && m_battle.prompt().kind == Prompt::Kind::Choice) {
        const Prompt& prompt = m_battle.prompt();
        const Answer opening{Verb::LetThrough, prompt.piece};
        const bool opens =
            m_ruling != nullptr && holds(m_ruling->passThrough, prompt.piece) && holds(prompt.options, opening);
        const Answer usual = opens ? opening : prompt.options.front();
        const bool goesSomewhere =
            usual.verb == Verb::Retreat || (usual.verb == Verb::Advance && state().shock.passThrough);
        const auto answer =
            m_ruling != nullptr && goesSomewhere ? retreatOf(m_battle.table(), prompt, *m_ruling) : usual;
        if (answer || m_forgives)
            m_battle.take(answer.value_or(usual), &log);
        else
            m_refusal =
                m_battle.table().event(prompt.question.rule.id, "gboh.refuse.retreat"_say, prompt.piece);
    }
}

Verdict::Roll Resolver::due(Events& log) const {
    log.push_back(m_battle.prompt().question);
    std::ranges::copy(m_battle.reasons(), std::back_inserter(log));
    return rollOf(m_battle.table(), m_battle.prompt());
}

void Resolver::roll(const Ruling::Roll& roll, Events& log) {
    if (roll.extra != 0)
        m_battle.take({.verb = Verb::SetModifier, .value = state().extra + roll.extra});
    m_battle.take({.verb = Verb::Roll, .value = roll.die}, &log);
    choose(log);
}

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling) {
    Verdict verdict;
    Resolver resolver(scenario, charts, ruling, verdict.log);
    while (resolver.waits() && verdict.rolls.size() < ruling.rolls.size()) {
        verdict.rolls.push_back(resolver.due(verdict.log));
        resolver.roll(ruling.rolls[verdict.rolls.size() - 1], verdict.log);
    }
    if (resolver.waits())
        verdict.waiting = resolver.due(verdict.log);
    verdict.rules = resolver.rules();
    verdict.state = resolver.state();
    verdict.refused = resolver.refusal().has_value();
    if (const Refusal& refusal = resolver.refusal())
        verdict.log.push_back(*refusal);
    else if (verdict.rolls.size() < ruling.rolls.size())
        verdict.problems.push_back(
            {Severity::Error, ruling.rolls[verdict.rolls.size()].place, "ruling.spare-roll"_say});
    return verdict;
}

} // namespace acies::gboh
