#include "app/editor/document.h"

#include "app/text/problem_text.h"
#include "app/window/folders.h"
#include "model/files/open_file.h"
#include "model/files/save_file.h"
#include "model/files/scenario_writer.h"
#include "model/files/systems.h"

namespace acies::editor {

class Document::Snapshot : public QUndoCommand {
public:
    Snapshot(Scenario& current, Scenario other) : m_current(current), m_other(std::move(other)) {}
    void redo() override { std::swap(m_current, m_other); }
    void undo() override { redo(); }

private:
    Scenario& m_current;
    Scenario m_other;
};

Document::Document(QObject* parent)
    : QObject(parent), m_problemRows(new window::RowModel({{"line", ""}, {"isError", false}}, this)) {
    constexpr int draftDelay = 1000;
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelay);
    connect(&m_draftTimer, &QTimer::timeout, this, &Document::keepDraft);
    connect(&m_undo, &QUndoStack::indexChanged, this, &Document::check);
}

Document::~Document() {
    // The stack reports that it is emptied, to a document that is half gone.
    m_undo.disconnect(this);
}

void Document::open(files::ScenarioFile file, const QString& pathOrId) {
    const QFileInfo source(files::located(pathOrId));
    const bool recovered = source.absoluteDir() == window::draftsFolder();
    m_loaded = true;
    m_scenario = *std::move(file.scenario);
    m_original = m_onDisk = file.bytes;
    m_originalFolder = source.absolutePath();
    m_path = pathOrId.isEmpty() || recovered || source.filePath().startsWith(u':') ? QString()
                                                                                   : source.absoluteFilePath();
    m_shownPath = pathOrId.isEmpty() ? window::fileNameOf(m_scenario.title) + ".yaml" : source.fileName();
    m_draft = recovered ? source.filePath() : QString();
    {
        const QSignalBlocker quiet(m_undo);
        m_undo.clear();
        if (recovered)
            m_undo.resetClean();
    }
    emit opened();
    check();
}

void Document::create(const std::string& system) {
    Scenario blank{.system = system, .title = tr("New battle").toStdString()};
    blank.map.board = files::catalogueOf(blank).usualBoard;
    blank.armies[0] = {.id = "south", .name = tr("Southern Army").toStdString(), .council = {{"first", true}}};
    blank.armies[1] = {.id = "north", .name = tr("Northern Army").toStdString(), .edge = Edge::Top};
    open(files::readScenario(files::writeScenario(blank)), {});
}

QString Document::title() const {
    return m_scenario.title.empty() ? m_shownPath : QString::fromStdString(m_scenario.title).simplified();
}

void Document::edit(const Scenario& scenario) {
    if (scenario != m_scenario)
        m_undo.push(new Snapshot(m_scenario, scenario));
}

void Document::check() {
    m_problems =
        files::readScenario(files::writeScenario(m_scenario, m_original, m_originalFolder), m_originalFolder)
            .problems;
    window::RowModel::Rows rows;
    for (const Problem& problem : m_problems)
        rows.append(
            {{"line", text::report(m_shownPath, problem)}, {"isError", problem.severity == Severity::Error}});
    m_problemRows->setRows(rows);
    m_draftTimer.start();
    emit changed();
}

QByteArray Document::bytesFor(const QString& path, const Scenario& scenario) const {
    return files::writeScenario(scenario, m_original, m_originalFolder, QFileInfo(path).absolutePath());
}

void Document::markSaved(const QString& path, const QByteArray& bytes) {
    m_path = path;
    m_shownPath = QFileInfo(path).fileName();
    m_onDisk = bytes;
    m_undo.setClean();
    dropDraft();
    check();
}

bool Document::wasChangedElsewhere() const {
    Problems unreadable;
    const auto bytes = files::readFile(m_path, files::Limits{}.mebibytes, unreadable);
    return bytes && *bytes != m_onDisk;
}

void Document::keepDraft() {
    if (!isModified())
        return dropDraft();
    if (m_draft.isEmpty())
        m_draft = window::freshPath(window::draftsFolder(), m_scenario.title);
    // The changes are still on screen, and a save of the author's own reports what is wrong.
    std::ignore = files::saveFile(m_draft, bytesFor(m_draft));
}

void Document::dropDraft() {
    m_draftTimer.stop();
    if (!m_draft.isEmpty())
        QFile::remove(std::exchange(m_draft, {}));
}

} // namespace acies::editor
