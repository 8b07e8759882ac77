#include "model/gboh/ruling.h"

#include "model/gboh/missiles.h"
#include "model/gboh/shock.h"
#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/rally.h"

#include "model/gboh/caveats.h"
#include "model/gboh/declaration.h"

namespace acies::gboh {
namespace {

Refusal begin(Game& game, const Ruling& ruling) {
    const PieceId by = ruling.by.front();
    const PieceId target = ruling.targets.front();
    if (ruling.action == Ruling::Action::Fire) {
        game.then({fire(by, target)});
        return whyNotFire(game, by, target);
    }
    if (ruling.action == Ruling::Action::Rally) {
        game.then({spqr::rally(by, target)});
        return spqr::whyNotRally(game, by, target);
    }
    const Shock shock = shockBetween(game, ruling.by, ruling.targets);
    game.say(game.rules.simple ? "S-SHK-4"_rule : "F-SHK"_rule, "combat.declared"_say, by, target);
    const Refusal refusal = whyNotShock(game, shock);
    if (!refusal)
        declare(game, shock);
    return refusal;
}

Verdict::Roll rollOf(const Table& table, const Prompt& prompt) {
    if (std::string_view(prompt.purpose) != "shock")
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

Hearing::Hearing(const Scenario& scenario, const Charts& charts, const Ruling& ruling, Events& log)
    : m_rules(std::make_shared<const Rules>(scenario, charts)), m_state(m_rules->start), m_ruling(&ruling) {
    Game game(*m_rules, m_state, m_steps, log);
    m_refusal = begin(game, ruling);
    settle(game);
}

Hearing::Hearing(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps)
    : m_rules(std::move(rules)), m_state(std::move(state)) {
    Events unheard;
    Game game(*m_rules, m_state, m_steps, unheard);
    game.then(steps);
    settle(game);
}

void Hearing::settle(Game& game) {
    while (waits()) {
        const Step step = m_steps.back();
        Prompt prompt;
        const bool asks = step.ask(game, prompt);
        if (asks && prompt.kind == Prompt::Kind::Roll)
            return;
        m_steps.pop_back();
        if (!asks)
            step.run(game);
        else if (m_ruling == nullptr || prompt.options.front().verb != Verb::Retreat)
            step.take(game, prompt.options.front());
        else if (const auto answer = retreatOf(game, prompt, *m_ruling))
            step.take(game, *answer);
        else
            m_refusal = game.event(prompt.question.rule.id, "gboh.refuse.retreat"_say, prompt.piece);
    }
}

Verdict::Roll Hearing::due(Events& log) const {
    const Table table(*m_rules, m_state);
    Events reasons;
    Prompt prompt{.reasons = &reasons};
    m_steps.back().ask(table, prompt);
    addCaveats(table, prompt);
    log.push_back(prompt.question);
    log.insert(log.end(), reasons.begin(), reasons.end());
    return rollOf(table, prompt);
}

void Hearing::roll(const Ruling::Roll& roll, Events& log) {
    Game game(*m_rules, m_state, m_steps, log);
    const Step step = m_steps.back();
    m_steps.pop_back();
    m_state.extra += roll.extra;
    step.take(game, {.verb = Verb::Roll, .value = roll.die});
    m_state.extra = 0;
    settle(game);
}

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling) {
    Verdict verdict;
    Hearing hearing(scenario, charts, ruling, verdict.log);
    while (hearing.waits() && verdict.rolls.size() < ruling.rolls.size()) {
        verdict.rolls.push_back(hearing.due(verdict.log));
        hearing.roll(ruling.rolls[verdict.rolls.size() - 1], verdict.log);
    }
    if (hearing.waits())
        verdict.waiting = hearing.due(verdict.log);
    verdict.rules = hearing.rules();
    verdict.state = hearing.state();
    verdict.refused = hearing.refusal().has_value();
    if (const Refusal& refusal = hearing.refusal())
        verdict.log.push_back(*refusal);
    else if (verdict.rolls.size() < ruling.rolls.size())
        verdict.problems.push_back(
            {Severity::Error, ruling.rolls[verdict.rolls.size()].place, "ruling.spare-roll"_say});
    return verdict;
}

} // namespace acies::gboh
