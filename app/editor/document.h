#pragma once

#include "app/window/row_model.h"
#include "model/files/scenario_file.h"

#include <QTimer>
#include <QUndoStack>

namespace acies::editor {

/// The scenario that is open, with the text that it was read from. Undo is snapshots of the value.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(acies::window::RowModel* problems MEMBER m_problemRows CONSTANT)

public:
    explicit Document(QObject* parent);
    ~Document() override;

    /// The file must hold a scenario.
    void open(files::ScenarioFile file, const QString& pathOrId);
    void create(const std::string& system);

    bool isLoaded() const { return m_loaded; }
    bool isPlayable() const { return m_loaded && !hasErrors(m_problems); }
    bool isModified() const { return !m_undo.isClean(); }
    QString title() const;
    const Scenario& scenario() const { return m_scenario; }
    /// Placed in the text as it would be saved now.
    const Problems& problems() const { return m_problems; }
    /// Empty for a new scenario, a recovered one and a bundled one, which is never overwritten.
    const QString& path() const { return m_path; }

    /// One step for undo, unless it changes nothing.
    void edit(const Scenario& scenario);
    bool canUndo() const { return m_undo.canUndo(); }
    bool canRedo() const { return m_undo.canRedo(); }
    Q_INVOKABLE void undo() { m_undo.undo(); }
    Q_INVOKABLE void redo() { m_undo.redo(); }

    QByteArray bytesFor(const QString& path) const { return bytesFor(path, m_scenario); }
    /// Another version of the scenario, as a revision of this one's text.
    QByteArray bytesFor(const QString& path, const Scenario& scenario) const;
    void markSaved(const QString& path, const QByteArray& bytes);
    bool wasChangedElsewhere() const;

    /// Where unsaved changes are kept against a crash; empty if there are none.
    const QString& draftPath() const { return m_draft; }
    void dropDraft();

signals:
    void changed();
    void opened();

private:
    class Snapshot;
    void check();
    void keepDraft();

    bool m_loaded = false;
    Scenario m_scenario;
    /// Pieces and rules remember their places in this text, so every save is a revision of it.
    QByteArray m_original;
    QString m_originalFolder;
    QString m_path;
    QString m_shownPath;
    QByteArray m_onDisk;
    QString m_draft;
    Problems m_problems;
    window::RowModel* m_problemRows;
    QUndoStack m_undo;
    QTimer m_draftTimer;
};

} // namespace acies::editor
