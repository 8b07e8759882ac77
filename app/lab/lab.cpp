#include "app/lab/lab.h"

#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/odds_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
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

std::vector<BarRow> lossesOf(const ancients::Table& table, const analysis::Results& results) {
    std::vector<BarRow> rows;
    for (const PieceId piece : table.pieces()) {
        const double blocks = static_cast<double>(results.blocksLost[piece.index()]) / results.games;
        const QString lost =
            text::percent(static_cast<double>(results.eliminated[piece.index()]) / results.games);
        const Cell at = table[piece].at ? table[piece].at : table.rules.facts(piece).at;
        const QString name =
            text::pieceName({piece, at, table.figures(piece).id}, table.rules.scenario, &table.board());
        rows.push_back({.label = text::filled(Lab::tr("%1: %2"),
                                              {text::armyName(table.rules.scenario, table[piece].side), name}),
                        .share = blocks / std::max<int>(1, table[piece].blocks),
                        .figures = table[piece].isLeader()
                                       ? text::filled(Lab::tr("killed in %1"), {lost})
                                       : text::filled(Lab::tr("%1 blocks; lost in %2"),
                                                      {QLocale().toString(blocks, 'f', 1), lost})});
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
    return {text::skillName(Random), text::skillName(Greedy), text::skillName(Tactical)};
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
    m_obstacle = !m_isPlayable()             ? tr("Mend the scenario’s errors first.")
                 : files::isGboh(m_scenario) ? tr("There is no computer player for Great Battles of History.")
                 : !faults.empty()           ? text::capitalised(text::describe(faults.front()))
                                             : QString();
    for (const Side side : bothSides)
        m_armies[side.index()] = text::armyName(m_scenario, side);
    m_stale = m_shown && m_shown->scenario() != m_scenario;
    emit changed();
}

void Lab::run(int games, int seed, int first, int second) {
    look();
    if (isRunning() || !m_obstacle.isEmpty() || games < 1)
        return;
    const analysis::Trial trial{games,
                                static_cast<std::uint64_t>(seed),
                                {static_cast<analysis::Skill>(first), static_cast<analysis::Skill>(second)}};
    m_wanted = games;
    m_played = 0;
    m_worker = std::jthread([this, trial, scenario = m_scenario](const std::stop_token& stop) {
        Run run{std::make_shared<const analysis::Simulation>(scenario, trial)};
        run.results = run.simulation->run(QThread::idealThreadCount(), stop, &m_played);
        QMetaObject::invokeMethod(this, [this, run] {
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

void Lab::show(const Run& run) {
    m_shown = run;
    const Scenario& scenario = run.scenario();
    const analysis::Results& results = run.results;
    const ancients::Rules& rules = run.simulation->start().rules();
    const bool isJudged = !run.simulation->trial().hasRandomPlayer();
    m_verdict = isJudged ? text::balanceVerdict(scenario, results) : text::noVerdict();
    m_summary = text::runSummary(scenario, run.simulation->trial(), results);
    m_comparison.clear();
    if (m_kept && isJudged && !m_kept->simulation->trial().hasRandomPlayer())
        m_comparison = text::filled(tr("Against the kept run of “%1”. %2"),
                                    {text::fromUtf8(m_kept->scenario().title),
                                     text::comparisonVerdict(scenario, m_kept->results, results)});
    m_rates->set(barsOf(text::ratesOf(scenario, results)));
    m_rules->set(barsOf(text::ruleRatesOf(scenario, results)));
    m_losses->set(lossesOf({rules, rules.start}, results));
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
        const Hex hex = m_shown->simulation->start().rules().board.hex(Cell(index));
        const int points =
            qRound(100.0 * static_cast<double>(fighting[index]) / static_cast<double>(std::max(1LL, all)));
        if (points > 0)
            overlay.aspects.push_back({hex, text::percent(points / 100.0)});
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
