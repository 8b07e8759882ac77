#pragma once

#include "app/editor/editor.h"
#include "app/editor/map_import.h"
#include "app/referee/tables.h"
#include "app/window/library.h"
#include "app/window/preferences.h"
#include "app/window/print_preview.h"

class QFileDialog;

namespace acies::window {

/// The window's four places, and the opening and saving of files for them.
class Studio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it.")
    Q_PROPERTY(Room room READ room WRITE setRoom NOTIFY roomChanged)
    Q_PROPERTY(acies::window::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(acies::window::Library* library MEMBER m_library CONSTANT)
    Q_PROPERTY(acies::editor::Document* document MEMBER m_document CONSTANT)
    Q_PROPERTY(acies::editor::Editor* editor MEMBER m_editor CONSTANT)
    Q_PROPERTY(acies::editor::MapImport* mapImport MEMBER m_mapImport CONSTANT)
    Q_PROPERTY(acies::referee::Tables* tables MEMBER m_tables CONSTANT)
    Q_PROPERTY(acies::window::PrintPreview* preview MEMBER m_preview CONSTANT)
    /// Something that went wrong, to be shown until it is cleared.
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY troubleChanged)

public:
    enum Room : std::uint8_t { InLibrary, InEditor, InReferee, InPrint };
    Q_ENUM(Room)

    Studio();
    ~Studio() override;

    Room room() const { return m_room; }
    void setRoom(Room room);
    Preferences* preferences() const { return m_preferences; }
    editor::Document& document() const { return *m_document; }
    editor::Editor& tools() const { return *m_editor; }
    referee::Tables& tables() const { return *m_tables; }
    referee::Referee& referee() const { return *m_tables->referee(); }

    /// A scenario, a bundled id, a saved battle, or another tool's file.
    Q_INVOKABLE void open(const QString& path, acies::window::Studio::Room room = InEditor);
    Q_INVOKABLE void openUrl(const QUrl& url);
    Q_INVOKABLE void chooseFile();
    /// `board` is "standard", "stacked" or "wide"; or "numbered", for Great Battles of History.
    Q_INVOKABLE void newScenario(const QString& board);
    Q_INVOKABLE void closeScenario();
    /// Referees the scenario as it stands, or comes back from that.
    Q_INVOKABLE void tryIt();
    Q_INVOKABLE void choosePicture();
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    /// "tmx" or "csv".
    Q_INVOKABLE void chooseImport(const QString& suffix);
    /// The same, or "json" for the schema.
    Q_INVOKABLE void exportScenario(const QString& suffix);

    Q_INVOKABLE void saveBattleAs();
    /// A copy of the battle's scenario, with the ratings and ground that the referee has corrected.
    Q_INVOKABLE void saveCorrections();
    /// What carryOn() would do; empty unless the battle is over and part of a campaign.
    Q_INVOKABLE QString campaignOffer() const;
    /// Opens the campaign's next battle in the editor, unsaved, with the survivors of this one.
    Q_INVOKABLE void carryOn();
    Q_INVOKABLE void saveRuling();
    /// "pdf" or "md".
    Q_INVOKABLE void exportReport(const QString& suffix);
    Q_INVOKABLE void exportSheet(const QString& suffix);

    /// False if the author must first be asked about unsaved changes.
    Q_INVOKABLE bool mayQuit();
    /// The answers to askedToSave().
    Q_INVOKABLE void saveAndGoOn();
    Q_INVOKABLE void discardAndGoOn();

signals:
    void roomChanged();
    void troubleChanged();
    void askedToSave();
    /// A line that confirms something, for a moment.
    void noticed(const QString& text);

private:
    using Action = std::function<void()>;
    using PathAction = std::function<void(const QString&)>;

    void enter(Room room);
    void retranslate();
    void importMap(const QString& path);
    void importPieces(const QString& path, bool intoOpen);
    void carryInto(const QString& path);
    void unlessUnsaved(Action action);
    void saveThen(bool asksForPath, const Action& next);
    void askForPath(const QString& caption, const QString& name, const QString& suffix, const PathAction& then);
    bool write(const QString& path, const QByteArray& bytes);
    /// Asks where to write what the referee screen has made, which is never over the scenario that is open.
    void saveCopy(const QString& caption, const QString& ending,
                  const std::function<QByteArray(const QString& path)>& bytes);
    void complain(const QString& headline, const QString& path, const Problems& problems);

    Preferences* m_preferences;
    Library* m_library;
    editor::Document* m_document;
    editor::Editor* m_editor;
    editor::MapImport* m_mapImport;
    referee::Tables* m_tables;
    PrintPreview* m_preview;
    Room m_room = InLibrary;
    QString m_trouble;
    QString m_folder;
    Action m_pending;
    std::unique_ptr<QFileDialog> m_dialog;
};

} // namespace acies::window
