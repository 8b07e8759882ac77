// The simulate command.
#include "app/cli/commands.h"

#include "app/cli/json_array.h"
#include "app/cli/terminal_progress.h"
#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/scenario_changes.h"
#include "app/text/special_rule_text.h"
#include "model/files/battle/battle_record.h"
#include "model/files/battle/charts_file.h"
#include "model/files/battle/simulated_game.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/systems.h"

#include <QJsonArray>
#include <QThread>

namespace acies::cli {
namespace {

using analysis::Interval;
using analysis::Results;
using analysis::shareOf;
using text::fromUtf8;

std::optional<std::array<analysis::Skill, 2>> playersNamed(const QString& list) {
    const QStringList names = list.toLower().split(u',');
    std::array<analysis::Skill, 2> players{};
    for (const int side : {0, 1}) {
        const std::string name = (side == 0 ? names.first() : names.last()).trimmed().toStdString();
        const auto* const found = std::ranges::find(analysis::skillIds, name);
        if (found == analysis::skillIds.end() || names.size() > 2)
            return std::nullopt;
        players[side] = static_cast<analysis::Skill>(found - analysis::skillIds.begin());
    }
    return players;
}

QJsonArray rangeOf(const Interval& interval) {
    return {interval.low, interval.high};
}

QJsonObject summaryOf(const AnyBattle& start, const Results& results) {
    const Scenario& scenario = start.scenario();
    const bool isGboh = start.gboh() != nullptr;
    QJsonObject wins;
    QJsonObject ranges;
    QJsonObject banners;
    for (const int side : {0, 1}) {
        const QString id = fromUtf8(scenario.armies[side].id);
        wins[id] = results.wins[side];
        ranges[id] = rangeOf(shareOf(results.wins[side], results.games));
        banners[id] = arrayOf(results.banners[side]);
    }
    QJsonObject pieces;
    for (int index = 0; index < std::ssize(results.eliminated); ++index)
        pieces[fromUtf8(isGboh ? start.gboh()->rules().ids[index]
                               : start.ancients()->rules().idOf(PieceId(index)))] =
            QJsonObject{{isGboh ? "hits" : "blocks-lost", results.blocksLost[index]},
                        {"eliminated", results.eliminated[index]}};
    QJsonObject fighting;
    for (int index = 0; index < start.board().size(); ++index)
        if (results.fighting[index] > 0)
            fighting[fromUtf8(start.board().name(Cell(index)))] = results.fighting[index];
    QJsonArray unused;
    for (int index = 0; index < start.board().size(); ++index)
        if (results.visits[index] == 0)
            unused.append(fromUtf8(start.board().name(Cell(index))));
    QJsonArray used;
    for (std::size_t index = 0; index < results.ruleUses.size(); ++index)
        used.append(QJsonObject{
            {"rule", fromUtf8(scenario.rules[index].kind)},
            {"games", results.ruleUses[index]},
            {"of", scenario.rules[index].enabled ? results.ruleSearches[index] : results.searched}});
    return {{"games", results.games},
            {"wins", wins},
            {"draws", results.draws},
            {"unfinished", results.unfinished},
            {"turns", static_cast<double>(results.turns) / std::max(1, results.games)},
            {"intervals", QJsonObject{{"wins", ranges},
                                      {"draws", rangeOf(shareOf(results.draws, results.games))},
                                      {"unfinished", rangeOf(shareOf(results.unfinished, results.games))}}},
            {"lengths", arrayOf(results.lengths)},
            {isGboh ? "rout-points" : "banners", banners},
            {"pieces", pieces},
            {"fighting", fighting},
            {"unused", unused},
            {"rules", used}};
}

QJsonObject differenceOf(const Interval& change) {
    return {{"difference", change.value}, {"interval", rangeOf(change)}, {"too-close", change.spansZero()}};
}

/// All that one command has found out.
struct Findings {
    Results results;
    std::optional<Results> earlier;
    std::optional<std::vector<analysis::FairVersion>> fair;
    std::optional<std::vector<analysis::RuleWorth>> worths;
    bool isStopped = false;
};

Findings findingsOf(const std::vector<analysis::Simulation>& versions, int threads, bool seeksFair,
                    bool seeksWorths) {
    const analysis::Simulation& simulation = versions.front();
    analysis::Progress progress;
    progress.planned = simulation.trial().games * static_cast<int>(versions.size());
    const TerminalProgress shown(progress);
    Findings found{simulation.run(threads, &progress)};
    if (versions.size() > 1)
        found.earlier = versions.back().run(threads, &progress);
    analysis::Study study(simulation.scenario(), simulation.trial(), found.results, threads, progress);
    if (seeksFair)
        found.fair = study.fairVersions();
    if (seeksWorths)
        found.worths = study.ruleWorths();
    found.isStopped = progress.stop.stop_requested();
    return found;
}

QJsonObject jsonOfFindings(const std::vector<analysis::Simulation>& versions, const Findings& found) {
    const Scenario& scenario = versions.front().scenario();
    QJsonObject json = summaryOf(versions.front().start(), found.results);
    if (found.earlier) {
        json["against"] = summaryOf(versions.back().start(), *found.earlier);
        json["comparison"] = differenceOf(analysis::changeInWins(*found.earlier, found.results));
    }
    QJsonArray fair;
    for (const analysis::FairVersion& version : found.fair.value_or(std::vector<analysis::FairVersion>()))
        fair.append(QJsonObject{{"changes", text::changesBetween(scenario, version.scenario)},
                                {"share", version.share().value},
                                {"interval", rangeOf(version.share())}});
    if (found.fair)
        json["fair"] = fair;
    QJsonArray worths;
    for (const analysis::RuleWorth& worth : found.worths.value_or(std::vector<analysis::RuleWorth>())) {
        QJsonObject entry = differenceOf(worth.change);
        entry["index"] = worth.rule;
        entry["rule"] = fromUtf8(scenario.rules[worth.rule].kind);
        worths.append(entry);
    }
    if (found.worths)
        json["worth"] = worths;
    if (found.isStopped)
        json["stopped"] = true;
    return json;
}

QStringList linesOfFindings(const std::vector<analysis::Simulation>& versions, const Findings& found) {
    const analysis::Simulation& simulation = versions.front();
    const Scenario& scenario = simulation.scenario();
    const Results& results = found.results;
    QStringList lines{text::runSummary(simulation, results), text::victoryConditions(scenario)};
    const auto list = [&lines](const std::vector<text::Rate>& rates) {
        for (const text::Rate& rate : rates)
            lines.append("  " + text::filled(Commands::tr("%1: %2, or %3"),
                                             {rate.label, QString::number(rate.count), rate.figures()}));
    };
    list(text::ratesOf(simulation, results));
    const bool isJudged = !simulation.trial().hasRandomPlayer();
    lines.append(isJudged ? text::balanceVerdict(scenario, results) : text::noVerdict());
    if (found.earlier && isJudged)
        lines << text::changesBetween(versions.back().scenario(), scenario)
              << text::comparisonVerdict(scenario, *found.earlier, results);
    lines.append(text::unusedGround(results));
    if (const auto rates = text::ruleRatesOf(scenario, results); !rates.empty()) {
        const bool isShared = std::ranges::max(results.ruleSearches) < results.searched;
        lines.append(
            (isShared ? Commands::tr(
                            "Games in which each special rule came into play, of its share of the first %1:")
                      : Commands::tr("Games in which each special rule came into play, of the first %1:"))
                .arg(results.searched));
        list(rates);
    }
    if (found.worths && !found.worths->empty()) {
        lines.append(text::ruleWorthsHeading(scenario));
        for (const analysis::RuleWorth& worth : *found.worths)
            lines.append("  " +
                         text::filled(Commands::tr("%1: %2"), {text::ruleTitle(scenario.rules[worth.rule]),
                                                               text::pointsOf(worth.change)}));
    }
    if (found.fair && !found.isStopped) {
        lines.append(found.fair->empty() ? text::whyNoFairVersion(results) : Commands::tr("Fairer versions:"));
        for (const analysis::FairVersion& version : *found.fair)
            lines.append("  " + text::changesBetween(scenario, version.scenario) + u' ' +
                         text::shareInVersion(version));
    }
    if (found.isStopped)
        lines.append(Commands::tr("Stopped early. These are the games played so far."));
    return lines << text::computerCaveat();
}

} // namespace

int Commands::simulate() {
    constexpr int mostThreads = 256;
    bool seeded = false;
    const qulonglong seed = m_parser.value("seed").toULongLong(&seeded);
    const int games = m_parser.value("games").toInt();
    const int threads = std::min(mostThreads, m_parser.isSet("threads") ? m_parser.value("threads").toInt()
                                                                        : QThread::idealThreadCount());
    if (!seeded || games < 1 || threads < 1)
        return usageError(
            tr("--games and --threads take a whole number above 0, and --seed one of 0 or more."));
    const auto players = playersNamed(m_parser.value("player"));
    if (!players)
        return usageError(
            tr("--player takes random, greedy, tactical or planner, or two of them with a comma between."));
    if ((m_parser.isSet("fair") || m_parser.isSet("worth")) && holds(*players, analysis::Skill::Random))
        return usageError(text::noVerdict());
    const int kept = m_parser.value("game").toInt();
    if (m_parser.isSet("game") != m_parser.isSet("output") ||
        (m_parser.isSet("game") && (kept < 1 || kept > games)))
        return usageError(tr("--game takes the number of one of the games, and -o the file to save it in."));

    std::vector<analysis::Simulation> versions;
    for (const QString& path : m_files + m_parser.values("against").mid(0, 1)) {
        const files::ScenarioFile file = files::openScenario(path);
        if (!report(path, file.problems) || !report(path, analysis::whyNotSimulated(*file.scenario)))
            return faultyInput;
        versions.emplace_back(*file.scenario, analysis::Trial{games, seed, *players, files::bundledCharts()});
    }
    const analysis::Simulation& simulation = versions.front();
    if (kept > 0) {
        const auto game = files::simulatedGame(simulation, kept - 1, text::describe);
        if (!game)
            report(m_parser.value("output"), {{Severity::Error, {}, "limit.game"_say}});
        if (!game || !write(m_parser.value("output"), game->bytes()))
            return faultyInput;
    }

    const Findings found = findingsOf(versions, threads, m_parser.isSet("fair"), m_parser.isSet("worth"));
    if (wantsJson())
        print(jsonOfFindings(versions, found));
    else
        print(linesOfFindings(versions, found).join(u'\n'));
    return fine;
}

} // namespace acies::cli
