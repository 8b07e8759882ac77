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

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling) {
    Verdict verdict{std::make_shared<const Rules>(scenario, charts)};
    verdict.state = verdict.rules->start;
    std::vector<Step> steps;
    Game game(*verdict.rules, verdict.state, steps, verdict.log);
    Refusal refusal = begin(game, ruling);
    while (!refusal && !steps.empty() && !verdict.waiting) {
        const Step step = steps.back();
        steps.pop_back();
        Events reasons;
        Prompt prompt{.reasons = &reasons};
        if (!step.ask(game, prompt)) {
            step.run(game);
        } else if (prompt.kind == Prompt::Kind::Choice) {
            if (prompt.options.front().verb == Verb::Advance)
                step.take(game, prompt.options.front());
            else if (const auto answer = retreatOf(game, prompt, ruling))
                step.take(game, *answer);
            else
                refusal = game.event(prompt.question.rule.id, "gboh.refuse.retreat"_say, prompt.piece);
        } else {
            addCaveats(game, prompt);
            verdict.log.push_back(prompt.question);
            verdict.log.insert(verdict.log.end(), reasons.begin(), reasons.end());
            if (verdict.rolls.size() == ruling.rolls.size()) {
                verdict.waiting = rollOf(game, prompt);
                continue;
            }
            verdict.rolls.push_back(rollOf(game, prompt));
            const Ruling::Roll& roll = ruling.rolls[verdict.rolls.size() - 1];
            game.now.extra = roll.extra;
            step.take(game, {.verb = Verb::Roll, .value = roll.die});
            game.now.extra = 0;
        }
    }
    verdict.refused = refusal.has_value();
    if (refusal)
        verdict.log.push_back(*refusal);
    else if (verdict.rolls.size() < ruling.rolls.size())
        verdict.problems.push_back(
            {Severity::Error, ruling.rolls[verdict.rolls.size()].place, "ruling.spare-roll"_say});
    return verdict;
}

} // namespace acies::gboh
