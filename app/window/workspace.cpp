#include "app/window/workspace.h"

#include "app/referee/guide.h"
#include "model/files/scenario/scenario_writer.h"

namespace acies::window {

Workspace::Workspace()
    : m_battleFiles(new referee::BattleFiles(
          *m_tables, m_dialogs,
          {[this](const QString& path) { return m_document->isOpen(path); },
           [this](const QString& path, const Scenario& scenario, Problems& lost) {
               return m_starter->isShowing(m_document->scenario()) ? m_document->bytesFor(path, scenario, &lost)
                                                                   : files::writeScenario(scenario);
           }},
          this)),
      m_lab(new lab::Lab(m_document->scenario(), [this] { return m_document->isPlayable(); }, this)) {
    connect(m_document, &editor::Document::opened, m_starter, &referee::BattleStarter::forgetEdited);
    connect(m_document, &editor::Document::noticed, m_messages, &ui::Messages::noticed);
    connect(m_document, &editor::Document::warned, m_messages, &ui::Messages::complain);
    connect(m_editor->ruleList().trial(), &editor::RuleTrialView::wantsKept, this,
            [this](const QByteArray& file) {
                m_dialogs.askToWrite(tr("Save the ruling as"), QStringLiteral("ruling.yaml"), "yaml",
                                     [this, file](const QString& path) { m_dialogs.write(path, file); });
            });
    connect(m_editor, &editor::Editor::refused, m_messages, &ui::Messages::noticed);
    connect(m_scenarioFiles, &editor::ScenarioFiles::made, this, [this] { enter(InEditor); });
    connect(m_scenarioFiles, &editor::ScenarioFiles::closed, this,
            [this] { enter(m_document->isLoaded() ? m_room : InLibrary); });
    connect(m_tables, &referee::TableTabs::warned, this,
            [this](const QString& text) { m_messages->complain(text); });
    connect(m_battleFiles, &referee::BattleFiles::opened, this, [this] { enter(InReferee); });
    connect(m_organiser, &organiser::Organiser::wentToTable, this, [this] { enter(InReferee); });
    connect(m_campaign, &campaign::Campaign::begun, this, [this] { enter(InCampaign); });
    connect(m_campaign, &campaign::Campaign::scenarioMade, this, [this](const QByteArray& text) {
        m_document->adopt(text);
        enter(InEditor);
    });
    connect(m_lab, &lab::Lab::refused, m_messages, &ui::Messages::noticed);
    connect(m_lab, &lab::Lab::wantsEdit, m_document, &editor::Document::edit);
    connect(m_lab, &lab::Lab::gameOpened, this, [this](const files::BattleRecord& record) {
        setRoom(InReferee);
        m_tables->show(&m_tables->tables().open(record));
    });
    connect(m_preferences, &ui::Preferences::languageChanged, this, &Workspace::retranslate);
}

QStringList Workspace::roomFiles() {
    return {"library/LibraryRoom.qml", "editor/EditorRoom.qml", "referee/RefereeRoom.qml",
            "print/PrintRoom.qml",     "club/ClubRoom.qml",     "campaign/CampaignRoom.qml"};
}

void Workspace::open(const QString& path, Room room) {
    if (m_organiser->open(path))
        return enter(m_organiser->isActive() ? InClub : m_room);
    if (m_scenarioFiles->importAsNew(path) || m_battleFiles->open(path) || !m_scenarioFiles->open(path))
        return;
    if (room == InPrint)
        m_preview->setProperty("club", false);
    if (room == InReferee && m_document->isPlayable())
        m_starter->showEdited(m_document->scenario());
    enter(m_document->isPlayable() ? room : InEditor);
}

void Workspace::retranslate() {
    m_manual.reset();
    m_document->check();
    m_editor->retranslate();
    m_tables->retranslate();
    m_campaign->describe();
    enter(m_room);
}

void Workspace::setRoom(Room room) {
    // Coming from the scenario that is open, the referee takes it up. From the library, the tables are as they
    // were.
    const bool follows = room == InReferee && m_room != InReferee && m_document->isPlayable() &&
                         (m_room != InLibrary || m_tables->current() < 0);
    if (follows && !m_starter->showEdited(m_document->scenario()))
        emit m_messages->noticed(
            tr("This battle keeps the map and rules that it began with. “New battle” takes up your changes."));
    enter(room);
}

void Workspace::enter(Room room) {
    if (room == InReferee && m_tables->current() < 0)
        m_tables->setCurrent(-1);
    if (room == InPrint)
        m_preview->show(m_document->isPlayable() ? &m_document->scenario() : nullptr, m_tables->ownCharts());
    if (room == InPrint && !m_document->isLoaded())
        m_preview->setProperty("club", true);
    if (room == InClub)
        m_organiser->show();
    if (room == InLibrary)
        m_library->refresh();
    m_room = room;
    emit roomChanged();
}

void Workspace::chooseFile() {
    m_dialogs.askToOpen(tr("Open a scenario or a saved battle"), "yaml",
                        [this](const QString& path) { open(path); });
}

void Workspace::showQuickRuling() {
    if (m_room == InReferee && m_tables->currentTable() != nullptr)
        m_tables->quick()->useBattle(m_tables->currentTable()->battle().scenario());
    else if ((m_room == InEditor || m_room == InPrint) && m_document->isPlayable())
        m_tables->quick()->useBattle(m_document->scenario());
    setRoom(InReferee);
    m_tables->setCurrent(-1);
}

void Workspace::showFirstCombat() {
    m_tables->start(referee::Guide::scenario(), {Depth::FreeTable}, nullptr);
    enter(InReferee);
}

void Workspace::showCampaign(const QString& path) {
    if (path.isEmpty())
        return m_campaign->begin(referee().battle().gboh()->table());
    const files::ScenarioFile file = files::openScenario(path);
    if (!file.isPlayable())
        return open(path);
    const gboh::Rules rules(*file.scenario, {});
    m_campaign->begin({rules, rules.start});
}

void Workspace::tryIt() {
    if (m_room == InReferee)
        return enter(InEditor);
    if (!m_document->isPlayable())
        return emit m_messages->noticed(
            tr("Mend the errors first. They are listed at the foot of the window."));
    if (!m_starter->showEdited(m_document->scenario()))
        m_starter->restartEdited();
    enter(InReferee);
}

void Workspace::showManual(const QString& page) {
    if (!m_manual)
        m_manual = std::make_unique<manual::ManualWindow>();
    m_manual->open(page);
}

bool Workspace::mayQuit() {
    if (!m_tables->mayCloseAll()) {
        enter(InReferee);
        return false;
    }
    m_campaign->keep();
    if (!m_document->showUnsaved())
        return true;
    m_scenarioFiles->closeThen([this] {
        if (mayQuit())
            QCoreApplication::exit();
    });
    return false;
}

} // namespace acies::window
