#include "app/lab/lab.h"

#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/odds_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/text/scenario_changes.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/battle/charts_file.h"
#include "model/files/battle/simulated_game.h"
#include "model/files/scenario/systems.h"

#include <QLocale>
#include <QThread>

#include <numeric>

namespace acies::lab {
namespace {

std::vector<BarRow> barsOf(const std::vector<text::Rate>& rates) {
    std::vector<BarRow> rows;
    rows.reserve(rates.size());
    for (const text::Rate& rate : rates)
        rows.push_back({.label = rate.label,
                        .share = rate.share.value,
                        .low = rate.share.low,
                        .high = rate.share.high,
                        .figures = rate.figures()});
    return rows;
}

/// In a dozen columns or fewer, each named by its least value, with the tallest at 1.
std::vector<BarRow> histogramOf(const std::vector<long long>& counts, int games) {
    constexpr std::size_t mostColumns = 12;
    const std::size_t width = std::max<std::size_t>(1, (counts.size() + mostColumns - 1) / mostColumns);
    std::vector<double> columns((counts.size() + width - 1) / width);
    for (std::size_t index = 0; index < counts.size(); ++index)
        columns[index / width] += static_cast<double>(counts[index]);
    std::vector<BarRow> rows;
    rows.reserve(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index)
        rows.push_back({.label = QString::number(index * width),
                        .share = columns[index] / std::ranges::max(columns),
                        .figures = columns[index] > 0 ? text::percent(columns[index] / games) : QString()});
    return rows;
}

std::vector<BarRow> lossesOf(const AnyBattle& start, const analysis::Results& results) {
    const Scenario& scenario = start.scenario();
    std::vector<BarRow> rows;
    for (int index = 0; index < start.pieceCount(); ++index) {
        const PieceId piece(index);
        const double blocks = static_cast<double>(results.blocksLost[index]) / results.games;
        const double lost = static_cast<double>(results.eliminated[index]) / results.games;
        PieceAt facts = start.facts(piece);
        if (const std::optional<Hex> suggested = scenario.piece(index)->at; suggested && !facts.at)
            facts.at = start.board().cell(*suggested);
        const bool hasBlocks = start.ancients() != nullptr && !start.isLeader(piece);
        rows.push_back(
            {.label = text::filled(Lab::tr("%1: %2"), {text::armyName(scenario, start.sideOf(piece)),
                                                       text::pieceName(facts, scenario, &start.board())}),
             .share = hasBlocks ? blocks / std::max(1, start.strengthOf(piece)) : lost,
             .figures = hasBlocks ? text::filled(Lab::tr("%1 blocks; lost in %2"),
                                                 {QLocale().toString(blocks, 'f', 1), text::percent(lost)})
                                  : text::filled(start.isLeader(piece) ? Lab::tr("killed in %1")
                                                                       : Lab::tr("lost in %1"),
                                                 {text::percent(lost)})});
    }
    return rows;
}

} // namespace

Lab::Lab(const Scenario& scenario, std::function<bool()> isPlayable, QObject* parent)
    : BoardSource(parent), m_scenario(scenario), m_isPlayable(std::move(isPlayable)) {
    m_ticker.setInterval(std::chrono::milliseconds(100));
    connect(&m_ticker, &QTimer::timeout, this, &Lab::progressed);
}

QStringList Lab::skillNames() {
    using enum analysis::Skill;
    return {text::skillName(Random), text::skillName(Greedy), text::skillName(Tactical),
            text::skillName(Planner)};
}

QString Lab::caveat() {
    return text::computerCaveat();
}

void Lab::look() {
    std::vector<ui::LabelRow> rows;
    for (const QString& name : skillNames())
        rows.push_back({.label = name});
    m_skills->set(rows);
    // The language may have changed.
    if (m_shown && !isRunning())
        show(Run(*m_shown));
    const Problems faults = analysis::whyNotSimulated(m_scenario);
    m_obstacle = !m_isPlayable() ? tr("Mend the scenario’s errors first.")

                 : !faults.empty() ? text::capitalised(text::describe(faults.front()))
                                   : QString();
    for (const Side side : bothSides)
        m_armies[side.index()] = text::armyName(m_scenario, side);
    m_isNumbered = files::isGboh(m_scenario);
    m_stale = m_shown && m_shown->scenario() != m_scenario;
    emit changed();
}

void Lab::run(int games, int seed, int first, int second) {
    look();
    if (isRunning() || !m_obstacle.isEmpty() || games < 1)
        return;
    const analysis::Trial trial{games,
                                static_cast<std::uint64_t>(seed),
                                {static_cast<analysis::Skill>(first), static_cast<analysis::Skill>(second)},
                                files::bundledCharts()};
    work([trial, scenario = m_scenario](analysis::Progress& progress) {
        Run run{std::make_shared<const analysis::Simulation>(scenario, trial)};
        progress.planned = trial.games;
        run.results = run.simulation->run(QThread::idealThreadCount(), &progress);
        return run;
    });
}

analysis::Study Lab::Run::study(analysis::Progress& progress) const {
    // A run that was stopped has shown how many games the author will wait for.
    analysis::Trial trial = simulation->trial();
    trial.games = results.games;
    return {scenario(), trial, results, QThread::idealThreadCount(), progress};
}

void Lab::findFairVersion() {
    if (canStudy())
        work([before = *m_shown](analysis::Progress& progress) {
            Run run = before;
            if (auto versions = run.study(progress).fairVersions();
                !versions.empty() || !progress.stop.stop_requested())
                run.versions = std::move(versions);
            return run;
        });
}

void Lab::weighRules() {
    if (canStudy())
        work([before = *m_shown](analysis::Progress& progress) {
            Run run = before;
            run.worths = run.study(progress).ruleWorths();
            return run;
        });
}

void Lab::apply(int row) {
    if (!canStudy() || !m_shown->versions)
        return;
    emit wantsEdit(m_shown->versions->at(row).scenario);
    look();
}

void Lab::work(const std::function<Run(analysis::Progress&)>& job) {
    m_progress = std::make_unique<analysis::Progress>();
    m_worker = std::jthread([this, job] {
        QMetaObject::invokeMethod(this, [this, run = job(*m_progress)] {
            m_worker = {};
            m_ticker.stop();
            if (run.results.games > 0)
                show(run);
            look();
        });
    });
    m_ticker.start();
    emit progressed();
    emit changed();
}

void Lab::showStudies(const Run& run) {
    std::vector<BarRow> rows;
    for (const analysis::FairVersion& version : run.versions.value_or(std::vector<analysis::FairVersion>()))
        rows.push_back({.label = text::changesBetween(run.scenario(), version.scenario),
                        .figures = text::shareInVersion(version)});
    m_advice = !run.versions  ? QString()
               : rows.empty() ? text::whyNoFairVersion(run.results)
                              : tr("Fairer versions");
    m_versionRows->set(rows);
    rows.clear();
    // A full bar is 25 points, either way.
    constexpr double scale = 4;
    for (const auto& [rule, change] : run.worths) {
        const double sign = change.value < 0 ? -scale : scale;
        const auto shown = [sign](double value) { return std::clamp(sign * value, 0.0, 1.0); };
        rows.push_back({.label = text::ruleTitle(run.scenario().rules[rule]),
                        .share = shown(change.value),
                        .low = std::min(shown(change.low), shown(change.high)),
                        .high = std::max(shown(change.low), shown(change.high)),
                        .figures = text::pointsOf(change)});
    }
    m_worthsTitle = text::ruleWorthsHeading(run.scenario());
    m_worths->set(rows);
}

void Lab::show(const Run& run) {
    m_shown = run;
    const Scenario& scenario = run.scenario();
    const analysis::Results& results = run.results;
    showStudies(run);
    for (const Side side : bothSides)
        m_scoreTitles[side.index()] =
            text::filled(files::isGboh(scenario) ? tr("Rout points lost: %1") : tr("Final banners: %1"),
                         {text::armyName(scenario, side)});
    m_mapKey = tr("Red hexes have over half as many as the busiest, and green ones over a quarter. A dot "
                  "marks a hex that was never used.") +
               u' ' + text::unusedGround(results);
    const bool isJudged = !run.simulation->trial().hasRandomPlayer();
    m_verdict = isJudged ? text::balanceVerdict(scenario, results) : text::noVerdict();
    m_summary = text::runSummary(*run.simulation, results) + u' ' + text::victoryConditions(scenario);
    m_comparison.clear();
    if (m_kept && isJudged && !m_kept->simulation->trial().hasRandomPlayer())
        m_comparison = text::filled(tr("Against the kept run of “%1”. %2"),
                                    {text::fromUtf8(m_kept->scenario().title),
                                     text::changesBetween(m_kept->scenario(), scenario) + u' ' +
                                         text::comparisonVerdict(scenario, m_kept->results, results)});
    m_rates->set(barsOf(text::ratesOf(*run.simulation, results)));
    m_rules->set(barsOf(text::ruleRatesOf(scenario, results)));
    m_losses->set(lossesOf(run.simulation->start(), results));
    m_lengths->set(histogramOf(results.lengths, results.games));
    m_firstBanners->set(histogramOf(results.banners[0], results.games));
    m_secondBanners->set(histogramOf(results.banners[1], results.games));
    paint::Scene ground = paint::sceneOf(text::inLanguageInUse(scenario));
    ground.pieces.clear();
    setScene(std::move(ground));
    emit reframed();
    emit overlayChanged();
}

void Lab::keep() {
    m_kept = m_shown;
    m_comparison = tr("This run is kept. Change the battle and run again to compare.");
    emit changed();
}

paint::Overlay Lab::overlay() const {
    paint::Overlay overlay;
    if (!m_shown)
        return overlay;
    const std::vector<long long>& fighting = m_shown->results.fighting;
    const long long all = std::accumulate(fighting.begin(), fighting.end(), 0LL);
    const long long most = std::ranges::max(fighting);
    for (int index = 0; index < std::ssize(fighting); ++index) {
        const Hex hex = m_shown->simulation->start().board().hex(Cell(index));
        const int points =
            qRound(100.0 * static_cast<double>(fighting[index]) / static_cast<double>(std::max(1LL, all)));
        if (points > 0)
            overlay.aspects.push_back({hex, text::percent(points / 100.0)});
        if (m_shown->results.visits[index] == 0)
            overlay.aspects.push_back({hex, QStringLiteral("•")});
        if (4 * fighting[index] > most)
            overlay.lit.push_back(
                {hex, 2 * fighting[index] > most ? paint::Light::Target : paint::Light::Option});
    }
    return overlay;
}

void Lab::openGame(int game) {
    if (!m_shown || game < 1 || game > games())
        return;
    std::optional<files::BattleRecord> played =
        files::simulatedGame(*m_shown->simulation, game - 1, text::describe);
    if (!played)
        return emit refused(text::capitalised(text::describe(Problem{.key = "limit.game"_say})));
    files::BattleRecord& record = *played;
    record.setLabel({tr("Lab game %1").arg(game).toStdString()});
    record.seek(-std::ssize(record.history().entries()));
    emit gameOpened(record);
}

} // namespace acies::lab
