#include "app/editor/document.h"

#include "app/editor/problem_rows.h"
#include "app/forms/kept_spaces.h"
#include "app/home/folders.h"
#include "model/files/disk/open_file.h"
#include "model/files/disk/save_file.h"
#include "model/files/exchange/conversion.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/yaml/decoding.h"

namespace acies::editor {
namespace {

std::optional<QByteArray> contentsOf(const QString& path) {
    Problems unreadable;
    return files::readFile(path, files::Limits{}.mebibytes, unreadable);
}

Version versionOf(const files::ScenarioFile& file, const QString& folder) {
    return {file.scenario.value_or(Scenario()), file.bytes, folder, files::holdsUnread(file)};
}

} // namespace

class Document::Snapshot : public QUndoCommand {
public:
    Snapshot(Version& current, Version other) : m_current(current), m_other(std::move(other)) {}
    void redo() override { std::swap(m_current, m_other); }
    void undo() override { redo(); }

private:
    Version& m_current;
    Version m_other;
};

QString Document::Tab::title() const {
    return now.scenario.title.empty() ? shownPath : QString::fromStdString(now.scenario.title).simplified();
}

Document::Document(QObject* parent) : QObject(parent) {
    constexpr int draftDelay = 1000;
    // Another program may write a file in several steps.
    constexpr int fileDelay = 200;
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelay);
    m_fileTimer.setSingleShot(true);
    m_fileTimer.setInterval(fileDelay);
    connect(m_check, &DraftCheck::finished, this, &Document::listProblems);
    connect(&m_draftTimer, &QTimer::timeout, this, &Document::keepDraft);
    connect(&m_fileTimer, &QTimer::timeout, this, &Document::lookAtFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_fileTimer.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_fileTimer.start(); });
}

Document::~Document() {
    // A stack reports that it is emptied, to a document that is half gone.
    m_tab.undo->disconnect(this);
    for (const Tab& parked : m_parked)
        parked.undo->disconnect(this);
}

void Document::open(const files::ScenarioFile& file, const QString& pathOrId) {
    const QFileInfo source(files::located(pathOrId));
    const bool recovered = source.absoluteDir() == home::draftsFolder();
    Tab made{.now = versionOf(file, source.absolutePath()), .onDisk = file.bytes};
    if (!file.scenario)
        made.now.unreadable = file.bytes;
    if (recovered) {
        // If another window has it open, this one gets a draft of its own.
        made.draft = home::FileLock(source.filePath());
        made.undo->resetClean();
    } else if (!pathOrId.isEmpty() && !source.filePath().startsWith(u':')) {
        made.path = source.absoluteFilePath();
    }
    if (!pathOrId.isEmpty())
        made.tracing = Tracing(source.absoluteFilePath());
    made.shownPath =
        pathOrId.isEmpty() ? home::fileNameOf(made.now.scenario.title) + ".yaml" : source.fileName();
    connect(made.undo.get(), &QUndoStack::indexChanged, this, &Document::check);
    if (isLoaded() && m_tab.path.isEmpty() && !isModified() && !canRedo() && m_tab.tracing.isEmpty()) {
        m_tab.undo->disconnect(this);
        m_tab = std::move(made);
        announce();
    } else {
        m_parked.push_back(std::move(made));
        setCurrent(static_cast<int>(m_parked.size()) - 1);
    }
    if (m_tab.now.original == file.bytes)
        m_check->takeFrom(file);
}

void Document::create(Scenario blank) {
    blank.title = tr("New battle").toStdString();
    blank.armies[0].name = tr("Southern Army").toStdString();
    blank.armies[0].council.set({"first", true});
    blank.armies[1].name = tr("Northern Army").toStdString();
    open(files::readScenario(files::writeScenario(blank)), {});
}

void Document::adopt(const QByteArray& bytes) {
    open(files::readScenario(bytes), {});
    m_tab.undo->resetClean();
    keepDraft();
    announce();
}

void Document::setCurrent(int index) {
    if (index == m_current)
        return;
    if (isLoaded()) {
        keepDraft();
        std::swap(m_tab, m_parked[m_current]);
    }
    m_current = index;
    std::swap(m_tab, m_parked.at(index));
    announce();
}

void Document::announce() {
    m_overtaken = false;
    m_problemRows->set({});
    m_check->start(isLoaded() ? &m_tab.now : nullptr);
    emit opened();
    check();
    lookAtFile();
}

int Document::tabOf(const QString& path) const {
    for (int index = 0; index < std::ssize(m_parked); ++index)
        for (const QString& own : {tab(index).path, tab(index).draft.path()})
            if (!own.isEmpty() && QFileInfo(own) == QFileInfo(path))
                return index;
    return -1;
}

bool Document::show(const QString& path) {
    if (!isOpen(path))
        return false;
    setCurrent(tabOf(path));
    lookAtFile();
    return true;
}

bool Document::showUnsaved() {
    for (int index = 0; index < std::ssize(m_parked) && !isModified(); ++index)
        if (tab(index).isModified())
            setCurrent(index);
    return isModified();
}

void Document::close() {
    dropDraft();
    m_tab.undo->disconnect(this);
    m_parked.erase(m_parked.begin() + m_current);
    m_current = std::min(m_current, static_cast<int>(m_parked.size()) - 1);
    m_tab = isLoaded() ? std::exchange(m_parked[m_current], {}) : Tab();
    announce();
}

QString Document::text() const {
    return QString::fromStdString(files::decoded(m_check->result().bytes));
}

bool Document::edit(const Scenario& scenario) {
    if (scenario == m_tab.now.scenario)
        return true;
    // A change that could not be saved is refused now, while it is all that there is to lose.
    Problems lost;
    if (m_tab.now.holdsUnread)
        files::writeScenario(scenario, m_tab.now.original, folder(), {}, &lost);
    if (m_tab.now.unreadable) {
        emit noticed(
            tr("The YAML cannot be read. Mend it or undo it first, so that nothing you typed is lost."));
    } else if (!lost.empty()) {
        emit warned(tr("The change has not been made."), m_tab.shownPath, lost);
    } else {
        m_tab.undo->push(
            new Snapshot(m_tab.now, {scenario, m_tab.now.original, folder(), m_tab.now.holdsUnread}));
        return true;
    }
    emit changed();
    return false;
}

void Document::editText(const QString& typed) {
    if (const QString revised = forms::withSpacesKept(text(), typed); isLoaded() && revised != text())
        takeUp(files::encodedLike(revised.toStdString(), m_check->result().bytes), folder());
}

void Document::takeUp(const QByteArray& bytes, const QString& from) {
    const files::ScenarioFile read = files::readScenario(bytes, from);
    Version next = read.scenario ? versionOf(read, from) : m_tab.now;
    if (!read.scenario)
        next.unreadable = bytes;
    m_tab.undo->push(new Snapshot(m_tab.now, std::move(next)));
}

void Document::reload() {
    const auto bytes = contentsOf(m_tab.path);
    if (!bytes)
        return;
    takeUp(*bytes, QFileInfo(m_tab.path).absolutePath());
    markSaved(m_tab.path, *bytes);
    emit noticed(tr("Another program has changed the file, and this is its new state. Undo goes back."));
}

void Document::lookAtFile() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_tab.path.isEmpty())
        return;
    // The folder too, since a file that is replaced is no longer the one that was watched.
    for (const QString& path : {m_tab.path, QFileInfo(m_tab.path).absolutePath()})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    if (!QFile::exists(m_tab.path) && !isModified()) {
        m_tab.undo->resetClean();
        check();
        emit warned(
            tr("The file has been moved or deleted. The scenario stays open, and Save writes it again."),
            m_tab.path, {});
    }
    m_overtaken = wasChangedElsewhere();
    if (m_overtaken && !isModified())
        reload();
    else if (m_overtaken)
        emit changed();
}

void Document::listProblems() {
    m_problemRows->set(problemRowsOf(scenario(), m_check->last(), m_tab.path.isEmpty() && !isModified()));
    emit checked();
}

void Document::check() {
    m_check->start(isLoaded() ? &m_tab.now : nullptr);
    std::vector<TabRow> tabs;
    tabs.reserve(m_parked.size());
    for (int index = 0; index < std::ssize(m_parked); ++index)
        tabs.push_back({.label = tab(index).title(), .isModified = tab(index).isModified()});
    m_tabRows->set(tabs);
    m_draftTimer.start();
    emit changed();
}

QByteArray Document::bytesFor(const QString& path, Problems* lost) const {
    return m_tab.now.unreadable ? *m_tab.now.unreadable : bytesFor(path, scenario(), lost);
}

QByteArray Document::bytesFor(const QString& path, const Scenario& scenario, Problems* lost) const {
    return files::writeScenario(scenario, m_tab.now.original, folder(), QFileInfo(path).absolutePath(), lost);
}

void Document::markSaved(const QString& path, const QByteArray& bytes) {
    // From now on its base is looked for beside the new file.
    if (const QString beside = QFileInfo(path).absolutePath(); beside != folder())
        if (const files::ScenarioFile read = files::readScenario(bytes, beside); read.scenario)
            m_tab.now = versionOf(read, beside);
    m_tab.path = path;
    m_tab.tracing.follow(path);
    m_tab.shownPath = QFileInfo(path).fileName();
    m_tab.onDisk = bytes;
    m_tab.undo->setClean();
    m_overtaken = false;
    dropDraft();
    check();
    m_fileTimer.start();
}

bool Document::wasChangedElsewhere() const {
    const auto bytes = contentsOf(m_tab.path);
    return bytes && *bytes != m_tab.onDisk;
}

void Document::keepDraft() {
    if (!isModified())
        return dropDraft();
    if (m_tab.draft.path().isEmpty())
        m_tab.draft = home::FileLock::fresh(home::draftsFolder(), scenario().title);
    const QString& path = m_tab.draft.path();
    const auto problem = files::saveFile(path, bytesFor(path));
    m_tab.tracing.keepFor(path);
    if (!std::exchange(m_tab.draftFailed, problem.has_value()) && problem)
        emit warned(tr("Your unsaved changes cannot be kept against a crash. Save the scenario soon."), path,
                    {*problem});
}

void Document::dropDraft() {
    m_draftTimer.stop();
    if (const home::FileLock dropped = std::exchange(m_tab.draft, {}); !dropped.path().isEmpty()) {
        QFile::remove(dropped.path());
        // The scenario's own file has taken the picture over, if there is one.
        Tracing().keepFor(dropped.path());
    }
}

} // namespace acies::editor
