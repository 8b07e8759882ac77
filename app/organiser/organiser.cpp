#include "app/organiser/organiser.h"

#include "app/club/pairing.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/disk/save_file.h"
#include "model/files/event/event_file.h"
#include "model/files/scenario/scenario_file.h"

#include <QDate>

namespace acies::organiser {
namespace {

constexpr const char* lastEventSetting = "club/event";

} // namespace

Organiser::Organiser(referee::TableTabs& tabs, Phones& phones, ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_tabs(tabs), m_phones(phones), m_dialogs(dialogs) {
    connect(&m_evening, &club::Evening::changed, this, &Organiser::describe);
    connect(&m_evening, &club::Evening::warned, this, &Organiser::tell);
    // After a restart, the phones of an evening that is under way find their tables again.
    connect(&phones, &Phones::started, this, [this] {
        const QString path = home::settings().value(lastEventSetting).toString();
        Problems ignored;
        if (const auto event = isActive() ? std::nullopt : club::Evening::check(path, ignored);
            event && !event->rounds.empty() &&
            std::ranges::any_of(event->rounds.back().games,
                                [](const files::ClubGame& game) { return !game.result; }))
            open(path);
    });
}

void Organiser::tell(const QString& trouble) {
    if (!trouble.isEmpty())
        m_dialogs.messages().complain(trouble);
}

bool Organiser::open(const QString& path) {
    if (!files::isEvent(path))
        return false;
    Problems problems;
    m_round.reset();
    const bool isOpen = m_evening.open(path, problems);
    if (!problems.empty())
        m_dialogs.messages().complain(isOpen ? tr("The event has been opened, with a warning.")
                                             : tr("The event could not be opened."),
                                      path, problems);
    if (!isOpen)
        return true;
    home::settings().setValue(lastEventSetting, m_evening.path());
    m_phones.host().invite(m_evening);
    return true;
}

void Organiser::show() {
    std::vector<ui::LabelRow> rows;
    m_libraryFiles.clear();
    for (const QStringList paths = home::knownScenarios(); const QString& path : paths) {
        if (const files::ScenarioFile file = files::openScenario(path); file.isPlayable()) {
            m_libraryFiles.append(path);
            rows.push_back({text::authorsText(*file.scenario, file.scenario->title).simplified()});
        }
    }
    m_library->set(rows);
    if (!isActive())
        open(home::settings().value(lastEventSetting).toString());
    if (!isActive())
        newEvent();
    m_described.reset();
    describe();
}

void Organiser::newEvent() {
    const std::string date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    const QString path = home::FileLock::fresh(home::ownFolder("events"), date).path();
    if (const auto problem =
            files::saveFile(path, files::writeEvent({tr("Club night").toStdString(), date}).value()))
        m_dialogs.messages().complain(tr("Nothing was saved."), path, {*problem});
    else
        open(path);
}

void Organiser::describe() {
    m_board->describe(m_round);
    m_latest->describe();
    // The tables change with every die, and must not disturb a name that is being typed.
    if (m_described != m_evening.plan() || m_path != QDir::toNativeSeparators(m_evening.path()))
        describePlan();
}

void Organiser::describePlan() {
    const files::ClubEvent& event = m_described.emplace(m_evening.plan());
    m_path = QDir::toNativeSeparators(m_evening.path());
    m_title = text::fromUtf8(event.title);
    QStringList players;
    std::ranges::transform(event.players, std::back_inserter(players), QString::fromStdString);
    m_players = players.join(u'\n');
    m_play = static_cast<int>(event.play);
    m_hasReturnGames = event.hasReturnGames;
    m_nextBattle = static_cast<int>(event.battles.size()) - club::battlesLeft(event);
    std::vector<ui::LabelRow> battles;
    battles.reserve(event.battles.size());
    for (const std::string& battle : event.battles)
        battles.push_back({m_board->titleOf(battle)});
    m_battles->set(battles);
    emit planChanged();
}

void Organiser::change(const std::function<void(files::ClubEvent&)>& how) {
    tell(m_evening.change(how));
}

void Organiser::setTitle(const QString& title) {
    change([&](files::ClubEvent& event) {
        event.title = title.simplified().normalized(QString::NormalizationForm_C).toStdString();
    });
}

void Organiser::setPlayers(const QString& lines) {
    QStringList names;
    for (const QStringList typed = lines.normalized(QString::NormalizationForm_C).split(u'\n');
         const QString& line : typed) {
        if (names.contains(line.simplified(), Qt::CaseInsensitive))
            return tell(text::filled(tr("Two players are called “%1”. Add an initial to one of them."),
                                     {line.simplified()}));
        if (!line.simplified().isEmpty())
            names.append(line.simplified());
    }
    if (names.size() > files::ClubEvent::mostPlayers)
        return tell(text::filled(tr("An event can have no more than %1 players."),
                                 {QString::number(files::ClubEvent::mostPlayers)}));
    change([&names](files::ClubEvent& event) {
        event.players.clear();
        std::ranges::transform(names, std::back_inserter(event.players), &QString::toStdString);
    });
}

void Organiser::setPlay(int play) {
    change([play](files::ClubEvent& event) { event.play = static_cast<files::Play>(play); });
}

void Organiser::setReturnGames(bool hasThem) {
    change([hasThem](files::ClubEvent& event) { event.hasReturnGames = hasThem; });
}

void Organiser::addBattle(int row) {
    change([&](files::ClubEvent& event) { event.battles.push_back(m_libraryFiles.at(row).toStdString()); });
}

void Organiser::removeBattle(int row) {
    change([row](files::ClubEvent& event) {
        if (row < std::ssize(event.battles))
            event.battles.erase(event.battles.begin() + row);
    });
}

void Organiser::pairNextRound() {
    m_round.reset();
    tell(m_evening.pairNextRound());
}

void Organiser::takeBackRound() {
    m_round.reset();
    tell(m_evening.takeBackRound());
}

void Organiser::showRound(int round) {
    m_round = round + 1 < std::ssize(m_evening.plan().rounds) ? std::optional(round) : std::nullopt;
    describe();
}

void Organiser::setResult(int game, int outcome, int firstScore, int secondScore) {
    tell(m_evening.setResult(m_board->round(), game,
                             phones::Scoreboard::resultFor(outcome, firstScore, secondScore)));
}

void Organiser::showTable(int game) {
    tell(m_evening.openTables());
    if (const table::Table* table = m_evening.tableOf(game)) {
        m_tabs.show(table);
        emit wentToTable();
    }
}

void Organiser::printCards() {
    // A code holds the laptop's address, which is not known before then.
    if (!m_phones.host().isListening())
        return m_phones.startThen([this] { printCards(); });
    tell(m_evening.openTables());
    if (const sheets::Document cards = m_latest->tableCards(m_phones.host().links()); !cards.pages.empty())
        m_printDialog.show(cards, text::languageInUse());
}

void Organiser::printStandings() {
    m_printDialog.show(m_latest->standingsPages(), text::languageInUse());
}

void Organiser::exportStandings() {
    m_dialogs.askToWrite(tr("Save the standings as"), home::fileNameOf(m_evening.plan().title) + ".csv", "csv",
                         [this](const QString& path) { m_dialogs.write(path, m_latest->standingsAsCsv()); });
}

} // namespace acies::organiser
