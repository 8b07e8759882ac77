#include "app/editor/scenario_files.h"

#include "app/convert/formats.h"
#include "app/editor/epic_making.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "model/files/disk/open_file.h"
#include "model/files/exchange/force_list.h"
#include "model/files/exchange/roster.h"
#include "model/files/scenario/map_reader.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"
#include "model/gboh/pieces/catalogue.h"

#include <QRegularExpression>

namespace acies::editor {

using convert::Format;

ScenarioFiles::ScenarioFiles(Editor& editor, ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_editor(editor), m_dialogs(dialogs) {
    connect(m_mapImport, &MapImport::finished, this, &ScenarioFiles::made);
    connect(m_mapImport, &MapImport::replacing, &editor.reshaping(), &Reshaping::proposeMap);
}

bool ScenarioFiles::importAsNew(const QString& path) {
    const Format format = convert::formatOf(path);
    if (format == Format::Yaml || format == Format::Unknown)
        return false;
    convert::isTiledMap(path) ? importMap(path) : importPieces(path, false);
    return true;
}

void ScenarioFiles::closeScenario() {
    closeThen([this] { emit closed(); });
}

void ScenarioFiles::closeThen(const Action& next) {
    m_pending = [this, next] {
        m_document.close();
        next();
    };
    if (m_document.isModified())
        emit askedToSave();
    else
        discardAndGoOn();
}

bool ScenarioFiles::open(const QString& path) {
    if (!m_document.show(path)) {
        const files::ScenarioFile file = files::openScenario(path);
        // A scenario whose text has a slip is opened as text, to be mended; but not one whose letters would be
        // lost.
        static const QRegularExpression ownKey(QStringLiteral("^(armies|based.on|system) *:"),
                                               QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::MultilineOption);
        const bool isDraft = QFileInfo(path).absoluteDir() == home::draftsFolder() ||
                             QString::fromStdString(files::decoded(file.bytes)).contains(ownKey);
        if (!file.scenario && (!isDraft || files::whyNotText(file.bytes) ||
                               std::ranges::count(file.problems, "file.newer"_say, &Problem::key) > 0)) {
            m_dialogs.messages().complain(tr("The file could not be opened."), path, file.problems);
            return false;
        }
        if (!file.scenario)
            m_editor.setProperty("page", Editor::Yaml);
        m_document.open(file, path);
    }
    if (!m_document.path().isEmpty())
        home::rememberScenario(m_document.path());
    return true;
}

void ScenarioFiles::newScenario(const QString& board) {
    const auto layout = named<BoardShape::Layout>(files::layoutIds, board.toStdString());
    Scenario blank = files::blankScenario(board == u"numbered" ? "gboh" : "ancients");
    if (board == u"epic")
        switchToEpic(blank);
    else if (layout)
        blank.map.board = {*layout};
    m_document.create(blank);
    emit made();
}

void ScenarioFiles::makeEpic() {
    if (!canBeStretched(m_document.scenario()))
        return m_dialogs.messages().complain(
            tr("Only a battle of Ancients on the standard board can be made Epic."));
    Scenario epic = stretchedToEpic(m_document.scenario());
    epic.title = text::filled(tr("%1 (Epic)"), {text::fromUtf8(epic.title)}).toStdString();
    for (auto& [language, translation] : epic.translations)
        translation.texts.erase("title");
    m_document.adopt(files::writeScenario(epic));
    emit made();
    emit m_dialogs.messages().noticed(tr("This is a new scenario. Its Command and banners are proposals, and "
                                         "its special rules keep their numbers."));
}

void ScenarioFiles::saveAndGoOn() {
    saveThen(false, m_pending);
}

void ScenarioFiles::discardAndGoOn() {
    // It may ask about the next scenario, and so set what is pending anew.
    std::exchange(m_pending, {})();
}

void ScenarioFiles::choosePicture() {
    m_dialogs.askToOpen(tr("Open a picture to trace from"), "picture", [this](const QString& path) {
        if (const Problems problems = m_editor.canvas().trace(path); !problems.empty())
            m_dialogs.messages().complain(tr("The file could not be opened."), path, problems);
    });
}

void ScenarioFiles::save() {
    saveThen(false, [] {});
}

void ScenarioFiles::saveAs() {
    saveThen(true, [] {});
}

void ScenarioFiles::saveThen(bool asksForPath, const Action& next) {
    const auto saveTo = [this, next](const QString& path) {
        Problems lost;
        const QByteArray bytes = m_document.bytesFor(path, &lost);
        if (!lost.empty())
            return m_dialogs.messages().complain(tr("Nothing was saved."), m_document.path(), lost);
        if (!m_dialogs.write(path, bytes, m_document.path()))
            return;
        m_document.markSaved(path, bytes);
        home::rememberScenario(path);
        next();
    };
    const QString& path = m_document.path();
    const bool changedElsewhere = m_document.wasChangedElsewhere();
    if (!asksForPath && !path.isEmpty() && !changedElsewhere)
        return saveTo(path);
    m_dialogs.askToWrite(changedElsewhere ? tr("Another program has changed this file. Save the scenario as")
                                          : tr("Save the scenario as"),
                         path.isEmpty() ? home::fileNameOf(m_document.scenario().title) + ".yaml" : path,
                         "yaml", saveTo);
}

void ScenarioFiles::chooseImport(const QString& suffix) {
    m_dialogs.askToOpen(
        suffix == u"tmx" ? tr("Import a Tiled map") : tr("Import a roster"), suffix,
        [this, suffix](const QString& path) { suffix == u"tmx" ? importMap(path) : importPieces(path, true); });
}

void ScenarioFiles::importMap(const QString& path) {
    if (Problems problems; !m_mapImport->begin(path, problems))
        m_dialogs.messages().complain(tr("The file could not be opened."), path, problems);
}

void ScenarioFiles::importPieces(const QString& path, bool intoOpen) {
    files::Imported imported;
    const Scenario* into = intoOpen ? &m_document.scenario() : nullptr;
    if (const auto bytes = files::readFile(path, files::Limits{}.mebibytes, imported.problems))
        imported = convert::formatOf(path) == Format::ForceList
                       ? files::readForceFile(*bytes, into)
                       : convert::importedRoster(*bytes, into, m_editor.canvas().army(), path);
    if (!imported.scenario)
        return m_dialogs.messages().complain(tr("The file could not be opened."), path, imported.problems);
    if (intoOpen) {
        if (!m_document.edit(*imported.scenario))
            return;
    } else {
        imported.scenario->title = QFileInfo(path).completeBaseName().toStdString();
        m_document.adopt(files::writeScenario(*imported.scenario));
    }
    emit made();
    if (!imported.problems.empty())
        m_dialogs.messages().complain(hasErrors(imported.problems)
                                          ? tr("Only part of the file could be imported.")
                                          : tr("The file has been imported."),
                                      path, imported.problems);
}

void ScenarioFiles::exportScenario(const QString& suffix) {
    const bool isSchema = suffix == u"json";
    m_dialogs.askToWrite(
        tr("Export as"),
        (isSchema ? "scenario.schema" : home::fileNameOf(m_document.scenario().title)) + u'.' + suffix, suffix,
        [this, suffix, isSchema](const QString& path) {
            if (isSchema) {
                m_dialogs.write(path, convert::describedSchema());
                return;
            }
            const Format format = suffix == u"tmx"                         ? Format::Tmx
                                  : convert::formatOf(path) == Format::Tsv ? Format::Tsv
                                                                           : Format::Csv;
            const files::Exported made = convert::exported(m_document.scenario(), format);
            if (m_dialogs.write(path, QByteArray::fromStdString(made.bytes)))
                m_dialogs.messages().complain(tr("The file has been exported."), path, made.problems);
        });
}

} // namespace acies::editor
