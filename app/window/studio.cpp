#include "app/window/studio.h"

#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/window/folders.h"
#include "model/files/save_file.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace acies::window {

using text::filled;

Studio::Studio()
    : m_library(new Library(this)),
      m_document(new editor::Document(this)),
      m_editor(new editor::Editor(*m_document, this)),
      m_referee(new referee::Referee(this)),
      m_preview(new PrintPreview(this)),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    if (!QFileInfo::exists(m_folder))
        m_folder = QDir::homePath();
    connect(m_editor, &editor::Editor::refused, this, &Studio::noticed);
    connect(m_referee, &referee::Referee::notSaved, this, [this](const QString& path, const Problem& problem) {
        complain(tr("The battle goes on, but it is not being saved. Use “Save a copy” to keep it."), path,
                 {problem});
    });
    m_library->refresh({});
}

Studio::~Studio() = default;

void Studio::setRoom(Room room) {
    if (room == InReferee && !m_referee->wasResumed())
        followScenario();
    if (room == InPrint && m_document->isPlayable())
        m_preview->show(m_document->scenario());
    if (room == InLibrary)
        m_library->refresh(m_document->draftPath());
    m_room = room;
    emit roomChanged();
}

void Studio::followScenario() {
    // A battle that nothing has happened in yet takes up the scenario as it is edited.
    if (m_referee->isUntouched() && m_document->isPlayable())
        m_referee->start(m_document->scenario(), m_referee->options());
    else if (m_referee->isUntouched())
        m_referee->close();
    else if (m_referee->battle().rules().scenario != m_document->scenario())
        emit noticed(
            tr("This battle keeps the map and rules that it began with. “New battle” takes up your changes."));
}

void Studio::open(const QString& path, Room room) {
    if (files::BattleRecord::isOne(path)) {
        Problems problems;
        auto record = files::BattleRecord::open(path, text::describe, problems);
        if (!problems.empty())
            complain(record ? tr("The battle has been opened, with a warning.")
                            : tr("The battle could not be opened."),
                     path, problems);
        if (record) {
            m_referee->resume(*std::move(record), path);
            setRoom(InReferee);
        }
        return;
    }
    unlessUnsaved([this, path, room] {
        files::ScenarioFile file = files::onlyAncients(files::openScenario(path));
        if (!file.scenario)
            return complain(tr("The file could not be opened."), path, file.problems);
        m_document->open(std::move(file), path);
        if (!m_document->path().isEmpty())
            Library::remember(m_document->path());
        m_referee->close();
        setRoom(m_document->isPlayable() ? room : InEditor);
    });
}

void Studio::openUrl(const QUrl& url) {
    open(url.toLocalFile());
}

void Studio::chooseFile() {
    askForPath(tr("Open a scenario or a saved battle"), {}, "yaml",
               [this](const QString& path) { open(path); });
}

void Studio::newScenario() {
    unlessUnsaved([this] {
        m_document->create();
        m_referee->close();
        setRoom(InEditor);
    });
}

void Studio::save() {
    saveThen(false, [] {});
}

void Studio::saveAs() {
    saveThen(true, [] {});
}

void Studio::saveThen(bool asksForPath, const Action& next) {
    const auto saveTo = [this, next](const QString& path) {
        const QByteArray bytes = m_document->bytesFor(path);
        if (!write(path, bytes))
            return;
        m_document->markSaved(path, bytes);
        Library::remember(path);
        next();
    };
    const QString& path = m_document->path();
    const bool changedElsewhere = m_document->wasChangedElsewhere();
    if (!asksForPath && !path.isEmpty() && !changedElsewhere)
        return saveTo(path);
    askForPath(changedElsewhere ? tr("Another program has changed this file. Save the scenario as")
                                : tr("Save the scenario as"),
               path.isEmpty() ? fileNameOf(m_document->scenario().title) + ".yaml" : path, "yaml", saveTo);
}

void Studio::startBattle(bool strict, bool trackDeck) {
    const ancients::PlayOptions options{strict ? ancients::Depth::Strict : ancients::Depth::FreeTable,
                                        trackDeck};
    if (m_document->isPlayable() && !m_referee->wasResumed())
        m_referee->start(m_document->scenario(), options);
    else if (m_referee->isActive())
        m_referee->start(Scenario(m_referee->battle().rules().scenario), options);
}

void Studio::saveBattleAs() {
    askForPath(tr("Save a copy of the battle as"),
               fileNameOf(m_referee->battle().rules().scenario.title) + "-battle.yaml", "yaml",
               [this](const QString& path) { write(path, m_referee->bytes()); });
}

void Studio::exportSheet(const QString& suffix) {
    askForPath(tr("Export as"), fileNameOf(m_document->scenario().title) + u'.' + suffix, suffix,
               [this, suffix](const QString& path) { write(path, m_preview->exported(suffix)); });
}

bool Studio::mayQuit() {
    if (m_document->isModified())
        unlessUnsaved([] { QCoreApplication::exit(); });
    return !m_document->isModified();
}

void Studio::unlessUnsaved(Action action) {
    if (!m_document->isModified())
        return action();
    m_pending = std::move(action);
    emit askedToSave();
}

void Studio::saveAndGoOn() {
    saveThen(false, m_pending);
}

void Studio::discardAndGoOn() {
    m_document->dropDraft();
    m_pending();
}

void Studio::askForPath(const QString& caption, const QString& name, const QString& suffix,
                        const PathAction& then) {
    if (m_dialog)
        m_dialog.release()->deleteLater();
    const QString patterns = suffix == u"yaml" ? QStringLiteral("*.yaml *.yml") : "*." + suffix;
    m_dialog = std::make_unique<QFileDialog>(
        nullptr, caption, m_folder, filled(tr("%1 files (%2);;All files (*)"), {suffix.toUpper(), patterns}));
    m_dialog->setAcceptMode(name.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    m_dialog->setFileMode(name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    m_dialog->setDefaultSuffix(suffix);
    m_dialog->selectFile(name);
    m_dialog->setWindowModality(Qt::ApplicationModal);
    connect(m_dialog.get(), &QFileDialog::fileSelected, this, [this, then](const QString& path) {
        m_folder = QFileInfo(path).absolutePath();
        then(path);
    });
    m_dialog->show();
}

bool Studio::write(const QString& path, const QByteArray& bytes) {
    const auto problem = files::saveFile(path, bytes);
    if (problem)
        complain(tr("Nothing was saved."), path, {*problem});
    else
        emit noticed(filled(tr("Saved as %1"), {QDir::toNativeSeparators(path)}));
    return !problem;
}

void Studio::complain(const QString& headline, const QString& path, const Problems& problems) {
    QStringList lines{headline};
    for (const Problem& problem : problems)
        lines.append(text::report(QDir::toNativeSeparators(path), problem));
    m_trouble = lines.join(QStringLiteral("\n\n"));
    emit troubleChanged();
}

} // namespace acies::window
