#include "app/club/evening.h"

#include "app/club/pairing.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "model/base/lists.h"
#include "model/files/disk/open_file.h"
#include "model/files/disk/save_file.h"
#include "model/files/event/event_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/yaml/reading.h"

#include <QDir>

namespace acies::club {
namespace {

files::ScenarioFile battleOf(const QString& eventPath, const std::string& battle) {
    const QString name = QString::fromStdString(battle);
    const QString beside = QFileInfo(eventPath).dir().filePath(name);
    return files::openScenario(
        QFileInfo(beside).isFile() || !files::bundledBattles().contains(name.toLower()) ? beside : name);
}

QString firstErrorOf(const QString& path, const Problems& problems) {
    return text::report(QDir::toNativeSeparators(path),
                        *std::ranges::find(problems, Severity::Error, &Problem::severity));
}

} // namespace

files::GameResult resultOf(const AnyBattle& battle) {
    files::GameResult result;
    for (const Side side : bothSides)
        result.score[side.index()] =
            std::clamp<int>(battle.gboh() != nullptr ? battle.gboh()->state().routPoints[other(side).index()]
                                                     : battle.ancients()->table().army(side).banners,
                            0, files::ClubEvent::highestScore);
    if (battle.winner())
        result.winner = battle.winner().index();
    return result;
}

std::optional<files::ClubEvent> Evening::check(const QString& path, Problems& problems) {
    const std::optional<QByteArray> bytes = files::readFile(path, files::Limits().mebibytes, problems);
    std::optional<files::ClubEvent> event = bytes ? files::readEvent(*bytes, problems) : std::nullopt;
    if (!event)
        return std::nullopt;
    const files::Node root = files::parseYaml(*bytes, problems).value();
    for (const files::Node& name : files::Reading::items(root.find("battles")))
        if (const auto battle = files::Reading(problems).text(&name);
            battle && !battleOf(path, *battle).isPlayable())
            problems.push_back({Severity::Error, name.place, "event.battle"_say, {*battle}});
    return hasErrors(problems) ? std::nullopt : event;
}

bool Evening::open(const QString& path, Problems& problems) {
    const std::optional<files::ClubEvent> event = check(path, problems);
    if (!event)
        return false;
    if (!isOpen() || QFileInfo(path) != QFileInfo(m_path)) {
        home::FileLock lock(path);
        if (lock.path().isEmpty()) {
            problems.push_back({Severity::Error, {}, "event.in-use"_say});
            return false;
        }
        closeTables();
        m_lock = std::move(lock);
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_event = *event;
    m_scenarios.clear();
    if (const QString trouble = openTables(); !trouble.isEmpty())
        emit warned(trouble);
    emit changed();
    return true;
}

const Scenario* Evening::scenarioOf(const std::string& battle) const {
    const auto [entry, isNew] = m_scenarios.try_emplace(battle);
    if (const files::ScenarioFile file = isNew ? battleOf(m_path, battle) : files::ScenarioFile();
        file.isPlayable())
        entry->second = file.scenario;
    return entry->second ? &*entry->second : nullptr;
}

table::Table* Evening::tableOf(int game) const {
    const auto found = m_seated.find(game);
    return found == m_seated.end() ? nullptr : found->second.table.data();
}

QString Evening::change(const std::function<void(files::ClubEvent&)>& how) {
    Problems problems;
    const std::optional<QByteArray> bytes = files::readFile(m_path, files::Limits().mebibytes, problems);
    const std::optional<files::ClubEvent> before = bytes ? files::readEvent(*bytes, problems) : std::nullopt;
    if (!before)
        return firstErrorOf(m_path, problems);
    files::ClubEvent after = *before;
    how(after);
    if (after != *before) {
        const std::optional<QByteArray> written = files::writeEvent(after, *bytes);
        if (!written)
            return tr("That change cannot be written into the event’s file, which is left as it is.");
        if (const std::optional<Problem> problem = files::saveFile(m_path, *written))
            return firstErrorOf(m_path, {*problem});
    }
    m_event = std::move(after);
    emit changed();
    return {};
}

QString Evening::pairNextRound() {
    if (QString trouble = change([](files::ClubEvent& /*event*/) {}); !trouble.isEmpty())
        return trouble;
    if (!m_event.rounds.empty() &&
        !std::ranges::all_of(m_event.rounds.back().games,
                             [](const files::ClubGame& game) { return game.result.has_value(); }))
        return tr("Every game of this round needs a result first.");
    const std::optional<files::Round> round = nextRound(m_event);
    if (!round)
        return m_event.players.size() < 2  ? tr("It takes two players to make a round.")
               : battlesLeft(m_event) <= 0 ? tr("Add a battle for the next round.")
                                           : tr("These players cannot be paired again without a repeat.");
    if (QString trouble = change([&round](files::ClubEvent& event) { event.rounds.push_back(*round); });
        !trouble.isEmpty())
        return trouble;
    closeTables();
    return openTables();
}

QString Evening::takeBackRound() {
    bool hasResult = false;
    QString trouble = change([&hasResult](files::ClubEvent& event) {
        hasResult = event.rounds.empty() ||
                    std::ranges::any_of(event.rounds.back().games,
                                        [](const files::ClubGame& game) { return game.result.has_value(); });
        if (!hasResult)
            event.rounds.pop_back();
    });
    if (hasResult || !trouble.isEmpty())
        return hasResult ? tr("A round that has results cannot be taken back.") : trouble;
    closeTables();
    return openTables();
}

table::Table* Evening::tableFor(const files::Round& round, int game) {
    const files::ClubGame& played = round.games[game];
    if (const QString saved = QFileInfo(m_path).dir().filePath(QString::fromStdString(played.saved));
        !played.saved.empty() && QFileInfo::exists(saved)) {
        Problems problems;
        table::Table* table = m_tables.resume(saved, problems);
        if (table == nullptr)
            emit warned(firstErrorOf(saved, problems));
        return table;
    }
    if (played.result)
        return nullptr;
    if (!played.saved.empty())
        emit warned(text::filled(tr("The battle in %1 is missing, so its table begins again."),
                                 {QString::fromStdString(played.saved)}));
    return &m_tables.begin(
        *scenarioOf(round.battle), m_event.play, m_charts,
        {text::filled(tr("Table %1"), {QString::number(game + 1)}).toStdString(), played.players});
}

QString Evening::openTables() {
    if (m_event.rounds.empty())
        return {};
    const files::Round round = m_event.rounds.back();
    if (scenarioOf(round.battle) == nullptr)
        return text::capitalised(
            text::describe(Problem{Severity::Error, {}, "event.battle"_say, {round.battle}}));
    for (int game = 0; game < std::ssize(round.games); ++game) {
        table::Table* table = tableOf(game) == nullptr ? tableFor(round, game) : nullptr;
        if (table == nullptr)
            continue;
        // A result that has been corrected by hand must not give way to the table's again.
        m_seated[game] = {table, round.games[game].players,
                          round.games[game].result && table->battle().isOver()
                              ? std::optional(resultOf(table->battle()))
                              : std::nullopt};
        connect(table, &table::Table::changed, this, [this, game] { follow(game); });
        connect(table, &QObject::destroyed, this, &Evening::changed, Qt::QueuedConnection);
        emit tableOpened(table);
        follow(game);
    }
    return {};
}

void Evening::follow(int game) {
    Seated& seated = m_seated.at(game);
    const AnyBattle& battle = seated.table->battle();
    const std::optional<files::GameResult> ended =
        battle.isOver() ? std::optional(resultOf(battle)) : std::nullopt;
    const std::string saved = seated.table->path().normalized(QString::NormalizationForm_C).toStdString();
    const auto gameIn = [&seated](files::ClubEvent& event) -> files::ClubGame* {
        if (event.rounds.empty())
            return nullptr;
        std::vector<files::ClubGame>& games = event.rounds.back().games;
        const auto found = std::ranges::find(games, seated.players, &files::ClubGame::players);
        return found == games.end() ? nullptr : &*found;
    };
    if (const files::ClubGame* known = gameIn(m_event);
        known == nullptr || (ended == seated.ended && saved == known->saved))
        return emit changed();
    const QString trouble = change([&](files::ClubEvent& event) {
        if (files::ClubGame* played = gameIn(event)) {
            played->saved = saved;
            played->result = ended == seated.ended ? played->result : ended;
        }
    });
    if (trouble.isEmpty())
        seated.ended = ended;
    else
        emit warned(trouble);
}

QString Evening::setResult(int round, int game, const std::optional<files::GameResult>& result) {
    return change([&](files::ClubEvent& event) {
        if (round >= 0 && round < std::ssize(event.rounds) && game >= 0 &&
            game < std::ssize(event.rounds[round].games))
            event.rounds[round].games[game].result = result;
    });
}

void Evening::closeTables() {
    for (const auto& [game, seated] : std::exchange(m_seated, {})) {
        if (seated.table == nullptr)
            continue;
        seated.table->disconnect(this);
        if (m_tables.mayClose(*seated.table))
            m_tables.close(*seated.table);
    }
}

} // namespace acies::club
