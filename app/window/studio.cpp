#include "app/window/studio.h"

#include "app/convert/formats.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/ui/picture_file.h"
#include "model/files/map_reader.h"
#include "model/files/yaml/decoding.h"
#include "model/gboh/catalogue.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace acies::window {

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
    if (const convert::Format format = convert::formatOf(path);
        format != convert::Format::Yaml && format != convert::Format::Unknown)
        return format == convert::Format::Tmx ? importMap(path) : importPieces(path, false);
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
        static const QRegularExpression ownKey(QStringLiteral("^(armies|based.on|system) *:"),
                                               QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::MultilineOption);
        const bool isDraft = QFileInfo(path).absoluteDir() == home::draftsFolder() ||
                             QString::fromStdString(files::decoded(file.bytes)).contains(ownKey);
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
        m_tables->followAfresh();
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
