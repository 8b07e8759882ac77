#include "app/window/studio.h"

#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/referee/report.h"
#include "app/sheets/exchange.h"
#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/ui/picture_file.h"
#include "model/files/map_reader.h"
#include "model/files/save_file.h"
#include "model/files/scenario_writer.h"
#include "model/gboh/catalogue.h"
#include "model/gboh/overrides.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace acies::window {

using text::filled;

Studio::Studio()
    : m_preferences(new Preferences(this)),
      m_library(new Library(this)),
      m_document(new editor::Document(this)),
      m_editor(new editor::Editor(*m_document, this)),
      m_mapImport(new editor::MapImport(*m_document, this)),
      m_tables(new referee::Tables(this)),
      m_preview(new PrintPreview(this)),
      m_folder(home::settings()
                   .value("window/folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                   .toString()) {
    if (!QFileInfo::exists(m_folder))
        m_folder = QDir::homePath();
    connect(m_document, &editor::Document::opened, m_tables, &referee::Tables::unfollow);
    connect(m_document, &editor::Document::noticed, this, &Studio::noticed);
    connect(m_editor, &editor::Editor::refused, this, &Studio::noticed);
    connect(m_tables, &referee::Tables::warned, this, [this](const QString& text) { complain(text, {}, {}); });
    connect(m_preview, &PrintPreview::failed, this, [this](const QString& text) { complain(text, {}, {}); });
    connect(m_document, &editor::Document::warned, this, &Studio::complain);
    connect(m_mapImport, &editor::MapImport::finished, this, [this] { enter(InEditor); });
    connect(m_preferences, &Preferences::languageChanged, this, &Studio::retranslate);
}

void Studio::retranslate() {
    m_document->check();
    m_editor->retranslate();
    m_tables->retranslate();
    enter(m_room);
}

Studio::~Studio() = default;

void Studio::setRoom(Room room) {
    // Coming from the scenario that is open, the referee takes it up. From the library, the tables are as they
    // were.
    const bool follows = room == InReferee && m_room != InReferee && m_document->isPlayable() &&
                         (m_room != InLibrary || m_tables->current() < 0);
    if (follows && !m_tables->follow(m_document->scenario()))
        emit noticed(
            tr("This battle keeps the map and rules that it began with. “New battle” takes up your changes."));
    enter(room);
}

void Studio::enter(Room room) {
    if (room == InReferee && m_tables->current() < 0)
        m_tables->setCurrent(-1);
    if (room == InPrint)
        m_preview->show(m_document->isPlayable() ? &m_document->scenario() : nullptr, m_tables->ownCharts());
    if (room == InPrint && !m_document->isLoaded())
        m_preview->setProperty("club", true);
    if (room == InLibrary)
        m_library->refresh();
    m_room = room;
    emit roomChanged();
}

void Studio::open(const QString& path, Room room) {
    if (const sheets::Format format = sheets::formatOf(path);
        format != sheets::Format::Yaml && format != sheets::Format::Unknown)
        return format == sheets::Format::Tmx ? importMap(path) : importPieces(path, false);
    if (m_tables->showOpen(path))
        return enter(InReferee);
    if (files::BattleRecord::isOne(path)) {
        Problems problems;
        auto record = files::BattleRecord::open(path, text::describe, problems);
        if (!problems.empty())
            complain(record ? tr("The battle has been opened, with a warning.")
                            : tr("The battle could not be opened."),
                     path, problems);
        if (record) {
            m_tables->resume(*std::move(record), path);
            enter(InReferee);
        }
        return;
    }
    if (!m_document->show(path)) {
        files::ScenarioFile file = files::openScenario(path);
        // A scenario whose text has a slip is opened as text, to be mended.
        const bool isDraft =
            QFileInfo(path).absoluteDir() == home::draftsFolder() || file.bytes.contains("\narmies:");
        if (!file.scenario &&
            (!isDraft || std::ranges::count(file.problems, "file.newer"_say, &Problem::key) > 0))
            return complain(tr("The file could not be opened."), path, file.problems);
        if (!file.scenario)
            m_editor->setProperty("page", editor::Editor::Yaml);
        m_document->open(std::move(file), path);
    }
    if (!m_document->path().isEmpty())
        home::rememberScenario(m_document->path());
    if (room == InReferee && m_document->isPlayable())
        m_tables->follow(m_document->scenario());
    enter(m_document->isPlayable() ? room : InEditor);
}

void Studio::openUrl(const QUrl& url) {
    open(url.toLocalFile());
}

void Studio::chooseFile() {
    askForPath(tr("Open a scenario or a saved battle"), {}, "yaml",
               [this](const QString& path) { open(path); });
}

void Studio::newScenario(const QString& board) {
    const auto layout = named<BoardShape::Layout>(files::layoutIds, board.toStdString());
    m_document->create(layout ? "ancients" : "gboh",
                       layout ? BoardShape{*layout} : gboh::catalogue().usualBoard);
    setRoom(InEditor);
}

void Studio::closeScenario() {
    unlessUnsaved([this] {
        m_document->close();
        enter(m_document->isLoaded() ? m_room : InLibrary);
    });
}

void Studio::tryIt() {
    if (m_room == InReferee)
        return enter(InEditor);
    if (!m_document->isPlayable())
        return emit noticed(tr("Mend the errors under the map first."));
    if (!m_tables->follow(m_document->scenario()))
        m_tables->startBattle(m_tables->referee()->isStrict() ? QStringLiteral("strict") : QString());
    enter(InReferee);
}

void Studio::choosePicture() {
    askForPath(tr("Open a picture to trace from"), {}, "picture", [this](const QString& path) {
        constexpr int longest = 3000;
        Problems problems;
        if (const QImage picture = ui::readPicture(path, longest, problems); picture.isNull())
            complain(tr("The file could not be opened."), path, problems);
        else
            m_editor->trace(picture);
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
        home::rememberScenario(path);
        next();
    };
    const QString& path = m_document->path();
    const bool changedElsewhere = m_document->wasChangedElsewhere();
    if (!asksForPath && !path.isEmpty() && !changedElsewhere)
        return saveTo(path);
    askForPath(changedElsewhere ? tr("Another program has changed this file. Save the scenario as")
                                : tr("Save the scenario as"),
               path.isEmpty() ? home::fileNameOf(m_document->scenario().title) + ".yaml" : path, "yaml",
               saveTo);
}

void Studio::saveCopy(const QString& caption, const QString& ending,
                      const std::function<QByteArray(const QString&)>& bytes) {
    askForPath(caption, home::fileNameOf(referee().battle().scenario().title) + ending,
               ending.section(u'.', -1), [this, bytes](const QString& path) {
                   if (!m_document->isOpen(path))
                       write(path, bytes(path));
                   else
                       complain(tr("Nothing was saved: that is the scenario’s own file, which a battle never "
                                   "changes. Pick another name."),
                                {}, {});
               });
}

void Studio::saveBattleAs() {
    saveCopy(tr("Save a copy of the battle as"), QStringLiteral("-battle.yaml"),
             [this](const QString&) { return referee().record().bytes(); });
}

void Studio::saveCorrections() {
    saveCopy(tr("Save the corrected scenario as"), QStringLiteral("-corrected.yaml"),
             [this](const QString& path) {
                 const Scenario scenario = gboh::corrected(referee().battle().gboh()->table());
                 return m_tables->isFollowing(m_document->scenario()) ? m_document->bytesFor(path, scenario)
                                                                      : files::writeScenario(scenario);
             });
}

void Studio::saveRuling() {
    saveCopy(tr("Save the ruling as"), QStringLiteral(".yaml"),
             [this](const QString&) { return m_tables->quick()->fileText(); });
}

void Studio::exportReport(const QString& suffix) {
    saveCopy(tr("Save the battle report as"), "-report." + suffix, [this, suffix](const QString&) {
        return suffix == u"pdf" ? referee::reportAsPdf(referee().record())
                                : referee::reportAsMarkdown(referee().record());
    });
}

void Studio::exportSheet(const QString& suffix) {
    askForPath(tr("Export as"), home::fileNameOf(m_preview->title()) + u'.' + suffix, suffix,
               [this, suffix](const QString& path) { write(path, m_preview->exported(suffix)); });
}

bool Studio::mayQuit() {
    if (!m_tables->mayCloseAll()) {
        enter(InReferee);
        return false;
    }
    if (!m_document->showUnsaved())
        return true;
    unlessUnsaved([this] {
        m_document->close();
        if (mayQuit())
            QCoreApplication::exit();
    });
    return false;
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
    // It may ask about the next scenario, and so set what is pending anew.
    std::exchange(m_pending, {})();
}

void Studio::askForPath(const QString& caption, const QString& name, const QString& suffix,
                        const PathAction& then) {
    if (m_dialog)
        m_dialog.release()->deleteLater();
    const QString patterns = suffix == u"yaml"      ? QStringLiteral("*.yaml *.yml")
                             : suffix == u"csv"     ? QStringLiteral("*.csv *.tsv")
                             : suffix == u"picture" ? QStringLiteral("*.png *.jpg *.jpeg *.bmp")
                                                    : "*." + suffix;
    m_dialog = std::make_unique<QFileDialog>(
        nullptr, caption, m_folder,
        filled(tr("%1 files (%2);;All files (*)"),
               {suffix == u"picture" ? tr("Picture") : suffix.toUpper(), patterns}));
    m_dialog->setAcceptMode(name.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    m_dialog->setFileMode(name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    m_dialog->setDefaultSuffix(suffix == u"picture" ? QString() : suffix);
    m_dialog->selectFile(name);
    m_dialog->setWindowModality(Qt::ApplicationModal);
    connect(m_dialog.get(), &QFileDialog::fileSelected, this, [this, then](const QString& path) {
        m_folder = QFileInfo(path).absolutePath();
        home::settings().setValue("window/folder", m_folder);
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
    if (problems.empty() && !path.isEmpty())
        lines.append(QDir::toNativeSeparators(path));
    constexpr std::size_t mostShown = 200;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostShown)))
        lines.append(text::report(QDir::toNativeSeparators(path), problem));
    m_trouble = lines.join(QStringLiteral("\n\n"));
    emit troubleChanged();
}

} // namespace acies::window
