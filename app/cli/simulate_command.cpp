// The simulate command.
#include "app/cli/commands.h"

#include "app/cli/json_array.h"
#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "model/files/battle/battle_record.h"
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

QJsonObject summaryOf(const ancients::Rules& rules, const Results& results) {
    QJsonObject wins;
    QJsonObject ranges;
    QJsonObject banners;
    for (const int side : {0, 1}) {
        const QString id = fromUtf8(rules.scenario.armies[side].id);
        wins[id] = results.wins[side];
        ranges[id] = rangeOf(shareOf(results.wins[side], results.games));
        banners[id] = arrayOf(results.banners[side]);
    }
    QJsonObject pieces;
    for (int index = 0; index < std::ssize(results.eliminated); ++index)
        pieces[fromUtf8(rules.idOf(PieceId(index)))] =
            QJsonObject{{"blocks-lost", results.blocksLost[index]}, {"eliminated", results.eliminated[index]}};
    QJsonObject fighting;
    for (int index = 0; index < rules.board.size(); ++index)
        if (results.fighting[index] > 0)
            fighting[fromUtf8(rules.board.name(Cell(index)))] = results.fighting[index];
    QJsonArray used;
    for (std::size_t index = 0; index < results.ruleUses.size(); ++index)
        used.append(QJsonObject{{"rule", fromUtf8(rules.scenario.rules[index].kind)},
                                {"games", results.ruleUses[index]},
                                {"of", results.searched}});
    return {{"games", results.games},
            {"wins", wins},
            {"draws", results.draws},
            {"unfinished", results.unfinished},
            {"turns", static_cast<double>(results.turns) / results.games},
            {"intervals", QJsonObject{{"wins", ranges},
                                      {"draws", rangeOf(shareOf(results.draws, results.games))},
                                      {"unfinished", rangeOf(shareOf(results.unfinished, results.games))}}},
            {"lengths", arrayOf(results.lengths)},
            {"banners", banners},
            {"pieces", pieces},
            {"fighting", fighting},
            {"rules", used}};
}

QJsonObject comparisonOf(const Results& earlier, const Results& results) {
    const Interval change = analysis::changeInWins(earlier, results);
    return {{"difference", change.value}, {"interval", rangeOf(change)}, {"too-close", change.spansZero()}};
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
            tr("--player takes random, greedy or tactical, or two of them with a comma between."));
    const int kept = m_parser.value("game").toInt();
    if (m_parser.isSet("game") != m_parser.isSet("output") ||
        (m_parser.isSet("game") && (kept < 1 || kept > games)))
        return usageError(tr("--game takes the number of one of the games, and -o the file to save it in."));

    std::vector<analysis::Simulation> versions;
    for (const QString& path : m_files + m_parser.values("against").mid(0, 1)) {
        const files::ScenarioFile file = files::onlyAncients(files::openScenario(path));
        if (!report(path, file.problems) || !report(path, analysis::whyNotSimulated(*file.scenario)))
            return faultyInput;
        versions.emplace_back(*file.scenario, analysis::Trial{games, seed, *players});
    }
    const analysis::Simulation& simulation = versions.front();
    if (kept > 0) {
        const auto game = files::simulatedGame(simulation, kept - 1, text::describe);
        if (!game)
            report(m_parser.value("output"), {{Severity::Error, {}, "limit.game"_say}});
        if (!game || !write(m_parser.value("output"), game->bytes()))
            return faultyInput;
    }

    const Results results = simulation.run(threads);
    const auto earlier = versions.size() > 1 ? std::optional(versions.back().run(threads)) : std::nullopt;
    if (wantsJson()) {
        QJsonObject json = summaryOf(simulation.start().rules(), results);
        if (earlier) {
            json["against"] = summaryOf(versions.back().start().rules(), *earlier);
            json["comparison"] = comparisonOf(*earlier, results);
        }
        print(json);
        return fine;
    }
    const Scenario& scenario = simulation.start().rules().scenario;
    const auto list = [](const std::vector<text::Rate>& rates) {
        for (const text::Rate& rate : rates)
            print("  " +
                  text::filled(tr("%1: %2, or %3"), {rate.label, QString::number(rate.count), rate.figures()}));
    };
    print(text::runSummary(scenario, simulation.trial(), results));
    list(text::ratesOf(scenario, results));
    const bool isJudged = !simulation.trial().hasRandomPlayer();
    print(isJudged ? text::balanceVerdict(scenario, results) : text::noVerdict());
    if (earlier && isJudged)
        print(text::comparisonVerdict(scenario, *earlier, results));
    if (const auto rates = text::ruleRatesOf(scenario, results); !rates.empty()) {
        print(tr("Games in which each special rule came into play, of the first %1:").arg(results.searched));
        list(rates);
    }
    print(text::computerCaveat());
    return fine;
}

} // namespace acies::cli
