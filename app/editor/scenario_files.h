#pragma once

#include "app/editor/editor.h"
#include "app/editor/map_import.h"
#include "app/ui/file_dialogs.h"

namespace acies::editor {

/// The File menu: opening, saving, closing, importing and exporting scenarios, with the questions that these
/// ask.
class ScenarioFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::editor::MapImport* mapImport MEMBER m_mapImport CONSTANT)

public:
    ScenarioFiles(Editor& editor, ui::FileDialogs& dialogs, QObject* parent);

    /// A scenario or a bundled id. Returns whether it is showing now.
    bool open(const QString& path);
    /// Returns false, having done nothing, unless the file is another tool's.
    bool importAsNew(const QString& path);
    /// `board` is "standard", "stacked", "wide" or "epic"; or "numbered", for Great Battles of History.
    Q_INVOKABLE void newScenario(const QString& board);
    /// Opens a stretched copy of the scenario that is showing.
    Q_INVOKABLE void makeEpic();
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void closeScenario();
    /// Closes the scenario that is showing, once any unsaved changes have been asked about.
    void closeThen(const std::function<void()>& next);
    /// The answers to askedToSave().
    Q_INVOKABLE void saveAndGoOn();
    Q_INVOKABLE void discardAndGoOn();

    Q_INVOKABLE void choosePicture();
    /// "tmx" or "csv".
    Q_INVOKABLE void chooseImport(const QString& suffix);
    /// The same, or "json" for the schema.
    Q_INVOKABLE void exportScenario(const QString& suffix);

signals:
    void askedToSave();
    /// There is something new to edit.
    void made();
    void closed();

private:
    using Action = std::function<void()>;

    void importMap(const QString& path);
    void importPieces(const QString& path, bool intoOpen);
    void saveThen(bool asksForPath, const Action& next);

    Editor& m_editor;
    Document& m_document = m_editor.canvas().document();
    ui::FileDialogs& m_dialogs;
    MapImport* m_mapImport = new MapImport(m_document, this);
    Action m_pending;
};

} // namespace acies::editor
