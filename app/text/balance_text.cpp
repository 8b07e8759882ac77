#include "app/text/balance_text.h"

#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/totals.h"

#include <QCoreApplication>
#include <QLocale>

namespace acies::text {
namespace {

using analysis::Interval;
using analysis::shareOf;

QString points(double share) {
    return QLocale().toString(100 * share, 'f', 1);
}

QString nameOf(const Scenario& scenario, int side) {
    return authorsText(scenario, scenario.armies[side].title());
}

} // namespace

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
};

QString Rate::figures() const {
    return filled(BalanceText::tr("%1% (%2 to %3)"),
                  {points(share.value), points(share.low), points(share.high)});
}

QString skillName(analysis::Skill skill) {
    return std::array{BalanceText::tr("random"), BalanceText::tr("greedy"), BalanceText::tr("tactical"),
                      BalanceText::tr("planner")}[indexOf(skill)];
}

QString runSummary(const analysis::Simulation& simulation, const analysis::Results& results) {
    const Scenario& scenario = simulation.scenario();
    const analysis::Trial& trial = simulation.trial();
    return filled(
        simulation.start().hasGameTurns()
            ? BalanceText::tr("%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.", nullptr,
                              results.games)
            : BalanceText::tr("%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.", nullptr,
                              results.games),
        {nameOf(scenario, 0), skillName(trial.players[0]), nameOf(scenario, 1), skillName(trial.players[1]),
         QLocale().toString(static_cast<double>(results.turns) / std::max(1, results.games), 'f', 1)});
}

QString victoryConditions(const Scenario& scenario) {
    const Catalogue& catalogue = files::catalogueOf(scenario);
    QStringList sentences;
    for (const int side : {0, 1}) {
        const Army& army = scenario.armies[side];
        if (const auto level = files::isGboh(scenario) ? gboh::withdrawalLevel(army) : std::nullopt)
            sentences.append(filled(BalanceText::tr("%1 withdraws at %n rout point(s).", nullptr, *level),
                                    {nameOf(scenario, side)}));
        if (const auto banners = files::isGboh(scenario)
                                     ? std::nullopt
                                     : withDefaults(army.council, catalogue.armyFields).limit("banners"))
            sentences.append(filled(BalanceText::tr("%1 wins with %n banner(s).", nullptr, *banners),
                                    {nameOf(scenario, side)}));
    }
    QStringList titles;
    for (const RuleSetting& rule : scenario.rules)
        if (rule.enabled && std::string_view(catalogue.rule(rule.kind)->topic) == "victory")
            titles.append(ruleTitle(rule));
    if (!titles.isEmpty())
        sentences.append(filled(BalanceText::tr("Rules of victory: %1."), {titles.join(QStringLiteral("; "))}));
    return sentences.join(u' ');
}

std::vector<Rate> ratesOf(const analysis::Simulation& simulation, const analysis::Results& results) {
    const Scenario& scenario = simulation.scenario();
    const auto rate = [&results](const QString& label, int count) {
        return Rate{label, count, shareOf(count, results.games)};
    };
    const QString won = BalanceText::tr("Won by %1");
    return {rate(filled(won, {nameOf(scenario, 0)}), results.wins[0]),
            rate(filled(won, {nameOf(scenario, 1)}), results.wins[1]),
            rate(BalanceText::tr("Drawn"), results.draws),
            rate((simulation.start().hasGameTurns() ? BalanceText::tr("Unfinished after %1 game turns")
                                                    : BalanceText::tr("Unfinished after %1 player turns"))
                     .arg(analysis::mostTurnsOf(simulation.start())),
                 results.unfinished)};
}

std::vector<Rate> ruleRatesOf(const Scenario& scenario, const analysis::Results& results) {
    std::vector<Rate> rates;
    for (std::size_t index = 0; index < scenario.rules.size(); ++index) {
        const int uses = static_cast<int>(results.ruleUses[index]);
        if (const int searches = static_cast<int>(results.ruleSearches[index]);
            searches > 0 && scenario.rules[index].kind != "note")
            rates.push_back({ruleTitle(scenario.rules[index]), uses, shareOf(uses, searches)});
    }
    return rates;
}

QString balanceVerdict(const Scenario& scenario, const analysis::Results& results) {
    const int decided = results.wins[0] + results.wins[1];
    const int leader = results.wins[1] > results.wins[0] ? 1 : 0;
    const Interval share = shareOf(results.wins[leader], decided);
    constexpr double lopsided = 0.65;
    if (2 * decided < results.games)
        return BalanceText::tr("Most games had no winner.");
    if (share.low <= 0.5)
        return share.high <= lopsided ? BalanceText::tr("Even: neither army is measurably ahead.")
                                      : BalanceText::tr("Too few games to tell who is ahead.");
    if (qRound(10 * share.value) == 5)
        return filled(BalanceText::tr("Nearly even: %1 is a little ahead."), {nameOf(scenario, leader)});
    return filled(share.value > lopsided
                      ? BalanceText::tr("Lopsided: %1 wins about %2 in 10 of the games that are won.")
                      : BalanceText::tr("%1 has an edge, and wins about %2 in 10 of the games that are won."),
                  {nameOf(scenario, leader), QString::number(qRound(10 * share.value))});
}

QString noVerdict() {
    return BalanceText::tr("No verdict: random play says nothing about a battle’s balance.");
}

QString comparisonVerdict(const Scenario& scenario, const analysis::Results& earlier,
                          const analysis::Results& results) {
    const Interval change = analysis::changeInWins(earlier, results);
    const QString pattern =
        change.spansZero()
            ? BalanceText::tr("Too close to call: the wins of %1 differ by %2 points (%3 to %4).")
        : change.value > 0 ? BalanceText::tr("%1 wins more often in this version: %2 points (%3 to %4).")
                           : BalanceText::tr("%1 wins less often in this version: %2 points (%3 to %4).");
    return filled(pattern,
                  {nameOf(scenario, 0), points(change.value), points(change.low), points(change.high)});
}

QString unusedGround(const analysis::Results& results) {
    const auto unused = static_cast<int>(std::ranges::count(results.visits, 0));
    return unused == 0 ? BalanceText::tr("Every hex was used.")
                       : filled(BalanceText::tr("No piece ever stopped in %n hex(es), of %1.", nullptr, unused),
                                {QString::number(results.visits.size())});
}

QString whyNoFairVersion(const analysis::Results& results) {
    return analysis::seemsEven(results)
               ? BalanceText::tr("These games show neither army ahead, so there is nothing to mend.")
               : BalanceText::tr("No small change made the battle fairer.");
}

QString shareInVersion(const analysis::FairVersion& version) {
    return filled(BalanceText::tr("%1 then takes %2 of the games that are won."),
                  {nameOf(version.scenario, 0), Rate{.share = version.share()}.figures()});
}

QString ruleWorthsHeading(const Scenario& scenario) {
    return filled(BalanceText::tr("What each special rule adds to the wins of %1"), {nameOf(scenario, 0)});
}

QString pointsOf(const Interval& change) {
    return filled(BalanceText::tr("%1 points (%2 to %3)"),
                  {(change.value > 0 ? QLocale().positiveSign() : QString()) + points(change.value),
                   points(change.low), points(change.high)});
}

QString computerCaveat() {
    return BalanceText::tr("These are a computer’s results, not people’s. The ranges are 95% intervals.");
}

} // namespace acies::text
