#pragma once

#include "app/editor/draft_check.h"
#include "app/editor/editor_rows.h"
#include "app/editor/tracing.h"
#include "app/home/file_lock.h"
#include "app/ui/common_rows.h"
#include "model/files/scenario/scenario_file.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

namespace acies::editor {

/// The scenarios that are open, one of them showing, each with the text that it was read from. Undo is
/// snapshots of both.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY checked)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Another program has changed the file, while there were unsaved changes here.
    Q_PROPERTY(bool overtaken MEMBER m_overtaken NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* tabs MEMBER m_tabRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* problems MEMBER m_problemRows CONSTANT)

public:
    explicit Document(QObject* parent);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// In a tab of its own, unless the one showing holds nothing to keep. A file with no scenario opens as
    /// text.
    void open(const files::ScenarioFile& file, const QString& pathOrId);
    /// A scenario that is in no file yet, and so counts as changed.
    void adopt(const QByteArray& bytes);
    void create(Scenario blank);
    bool isOpen(const QString& path) const { return tabOf(path) >= 0; }
    /// Goes to the tab of that file, if it has one.
    bool show(const QString& path);
    /// Goes to a tab with unsaved changes, if there is one.
    bool showUnsaved();
    /// Its unsaved changes are dropped.
    void close();
    int current() const { return m_current; }
    void setCurrent(int index);

    bool isLoaded() const { return m_current >= 0; }
    bool isPlayable() const { return isLoaded() && !hasErrors(problems()); }
    bool isModified() const { return m_tab.isModified(); }
    QString title() const { return m_tab.title(); }
    /// While the text cannot be read, the last that could.
    const Scenario& scenario() const { return m_tab.now.scenario; }
    /// As it would be saved now.
    QString text() const;
    /// Placed in that text.
    const Problems& problems() const { return m_check->result().problems; }
    /// The same without waiting, so they may lag an edit by a moment.
    const Problems& shownProblems() const { return m_check->last().problems; }
    /// The index of the special rule that one of them lies in, or -1.
    int ruleOfProblem(int row) const { return m_check->result().rules.at(row); }
    /// Empty for a new scenario, a recovered one and a bundled one, which is never overwritten.
    const QString& path() const { return m_tab.path; }
    const QString& folder() const { return m_tab.now.folder; }
    /// Looks for problems again.
    void check();

    /// One step for undo, unless it changes nothing. False, with a notice, if something in the text would be
    /// lost.
    bool edit(const Scenario& scenario);
    Q_INVOKABLE void editText(const QString& typed);
    /// Takes up what the file holds now, as a step that can be undone.
    Q_INVOKABLE void reload();
    bool canUndo() const { return m_tab.undo->canUndo(); }
    bool canRedo() const { return m_tab.undo->canRedo(); }
    Q_INVOKABLE void undo() const { m_tab.undo->undo(); }
    Q_INVOKABLE void redo() const { m_tab.undo->redo(); }

    Tracing& tracing() { return m_tab.tracing; }

    /// See files::writeScenario() for `lost`.
    QByteArray bytesFor(const QString& path, Problems* lost = nullptr) const;
    /// Another version of the scenario, as a revision of this one's text.
    QByteArray bytesFor(const QString& path, const Scenario& scenario, Problems* lost = nullptr) const;
    void markSaved(const QString& path, const QByteArray& bytes);
    bool wasChangedElsewhere() const;

signals:
    void changed();
    /// The problems have caught up with the last change.
    void checked();
    /// Another scenario is showing.
    void opened();
    void noticed(const QString& text);
    void warned(const QString& text, const QString& path, const acies::Problems& problems);

private:
    struct Tab {
        Version now;
        QString path;
        QString shownPath;
        QByteArray onDisk;
        home::FileLock draft;
        Tracing tracing;
        bool draftFailed = false;
        std::unique_ptr<QUndoStack> undo = std::make_unique<QUndoStack>();

        bool isModified() const { return !undo->isClean(); }
        QString title() const;
    };
    class Snapshot;

    const Tab& tab(int index) const { return index == m_current ? m_tab : m_parked[index]; }
    int tabOf(const QString& path) const;
    void takeUp(const QByteArray& bytes, const QString& from);
    void announce();
    void listProblems();
    void lookAtFile();
    void keepDraft();
    void dropDraft();

    /// The one showing stays at one address, since forms and snapshots refer to it. Its place in the list is
    /// blank.
    Tab m_tab;
    std::vector<Tab> m_parked;
    int m_current = -1;
    DraftCheck* m_check = new DraftCheck(this);
    bool m_overtaken = false;
    ui::Rows<ui::ProblemRow>* m_problemRows = new ui::Rows<ui::ProblemRow>(this);
    ui::Rows<TabRow>* m_tabRows = new ui::Rows<TabRow>(this);
    QTimer m_draftTimer;
    QTimer m_fileTimer;
    QFileSystemWatcher m_watcher;
};

} // namespace acies::editor
