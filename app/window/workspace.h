#pragma once

#include "app/campaign/campaign.h"
#include "app/editor/scenario_files.h"
#include "app/lab/lab.h"
#include "app/library/library.h"
#include "app/manual/manual_window.h"
#include "app/organiser/organiser.h"
#include "app/print/print_preview.h"
#include "app/referee/battle_files.h"
#include "app/referee/battle_starter.h"
#include "app/referee/owners_page.h"
#include "app/ui/preferences.h"

#include <QUrl>

namespace acies::window {

/// Puts the window's places together, and goes from one to another.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it.")
    Q_PROPERTY(Room room READ room WRITE setRoom NOTIFY roomChanged)
    Q_PROPERTY(QStringList roomFiles READ roomFiles CONSTANT)
    Q_PROPERTY(acies::ui::Preferences* preferences MEMBER m_preferences CONSTANT)
    Q_PROPERTY(acies::ui::Messages* messages MEMBER m_messages CONSTANT)
    Q_PROPERTY(acies::library::Library* library MEMBER m_library CONSTANT)
    Q_PROPERTY(acies::editor::Document* document MEMBER m_document CONSTANT)
    Q_PROPERTY(acies::editor::Editor* editor MEMBER m_editor CONSTANT)
    Q_PROPERTY(acies::editor::ScenarioFiles* scenarioFiles MEMBER m_scenarioFiles CONSTANT)
    Q_PROPERTY(acies::referee::TableTabs* tables MEMBER m_tables CONSTANT)
    Q_PROPERTY(acies::referee::BattleStarter* starter MEMBER m_starter CONSTANT)
    Q_PROPERTY(acies::referee::BattleFiles* battleFiles MEMBER m_battleFiles CONSTANT)
    Q_PROPERTY(acies::referee::OwnersPage* ownersPage MEMBER m_ownersPage CONSTANT)
    Q_PROPERTY(acies::campaign::Campaign* campaign MEMBER m_campaign CONSTANT)
    Q_PROPERTY(acies::organiser::Phones* phones MEMBER m_phones CONSTANT)
    Q_PROPERTY(acies::organiser::Organiser* organiser MEMBER m_organiser CONSTANT)
    Q_PROPERTY(acies::lab::Lab* lab MEMBER m_lab CONSTANT)
    Q_PROPERTY(acies::print::PrintPreview* preview MEMBER m_preview CONSTANT)

public:
    enum Room : std::uint8_t { InLibrary, InEditor, InReferee, InPrint, InClub, InCampaign };
    Q_ENUM(Room)

    Workspace();

    /// The QML file of each room, in that order.
    static QStringList roomFiles();
    Room room() const { return m_room; }
    void setRoom(Room room);
    ui::Preferences* preferences() const { return m_preferences; }
    ui::Messages& messages() const { return *m_messages; }
    editor::Document& document() const { return *m_document; }
    editor::Editor& editor() const { return *m_editor; }
    editor::ScenarioFiles& scenarioFiles() const { return *m_scenarioFiles; }
    referee::TableTabs& tables() const { return *m_tables; }
    organiser::Phones& phones() const { return *m_phones; }
    referee::BattleStarter& starter() const { return *m_starter; }
    referee::Referee& referee() const { return *m_tables->referee(); }

    /// A scenario, a bundled id, a saved battle, an event, or another tool's file.
    Q_INVOKABLE void open(const QString& path, acies::window::Workspace::Room room = InEditor);
    Q_INVOKABLE void openUrl(const QUrl& url) { open(url.toLocalFile()); }
    Q_INVOKABLE void chooseFile();
    /// Under the rules of the battle or scenario that is in view, if any.
    Q_INVOKABLE void showQuickRuling();
    Q_INVOKABLE void showFirstCombat();
    /// The campaign's army after the battle in view; or, for one that was played on paper, as that scenario
    /// begins.
    Q_INVOKABLE void showCampaign(const QString& path = {});
    /// Referees the scenario as it stands, or comes back from that.
    Q_INVOKABLE void tryIt();
    /// See ManualBrowser::showPage().
    Q_INVOKABLE void showManual(const QString& page);
    /// False if the user must first be asked about something that is not saved.
    Q_INVOKABLE bool mayQuit();

signals:
    void roomChanged();

private:
    void enter(Room room);
    void retranslate();

    Room m_room = InLibrary;
    ui::Preferences* m_preferences = new ui::Preferences(this);
    ui::Messages* m_messages = new ui::Messages(this);
    ui::FileDialogs m_dialogs{*m_messages};
    library::Library* m_library = new library::Library(m_dialogs, this);
    editor::Document* m_document = new editor::Document(this);
    editor::Editor* m_editor = new editor::Editor(*m_document, this);
    editor::ScenarioFiles* m_scenarioFiles = new editor::ScenarioFiles(*m_editor, m_dialogs, this);
    referee::TableTabs* m_tables = new referee::TableTabs(this);
    referee::BattleStarter* m_starter = new referee::BattleStarter(*m_tables, this);
    referee::OwnersPage* m_ownersPage = new referee::OwnersPage(*m_tables, m_dialogs, this);
    campaign::Campaign* m_campaign = new campaign::Campaign(m_dialogs, this);
    organiser::Phones* m_phones = new organiser::Phones(*m_tables, m_dialogs, this);
    organiser::Organiser* m_organiser = new organiser::Organiser(*m_tables, *m_phones, m_dialogs, this);
    referee::BattleFiles* m_battleFiles;
    lab::Lab* m_lab;
    std::unique_ptr<manual::ManualWindow> m_manual;
    print::PrintPreview* m_preview = new print::PrintPreview(m_dialogs, this);
};

} // namespace acies::window
