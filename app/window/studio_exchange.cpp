// The File menu's exchange with other tools.
#include "app/convert/formats.h"
#include "app/home/folders.h"
#include "app/text/phrases.h"
#include "app/window/studio.h"
#include "model/files/exchange/force_list.h"
#include "model/files/exchange/roster.h"
#include "model/files/open_file.h"
#include "model/files/scenario_writer.h"

namespace acies::window {

using convert::Format;

void Studio::chooseImport(const QString& suffix) {
    askForPath(
        suffix == u"tmx" ? tr("Import a Tiled map") : tr("Import a roster"), {}, suffix,
        [this, suffix](const QString& path) { suffix == u"tmx" ? importMap(path) : importPieces(path, true); });
}

void Studio::importMap(const QString& path) {
    if (Problems problems; !m_mapImport->begin(path, problems))
        complain(tr("The file could not be opened."), path, problems);
}

void Studio::importPieces(const QString& path, bool intoOpen) {
    files::Arrival arrival;
    const Scenario* into = intoOpen ? &m_document->scenario() : nullptr;
    if (const auto bytes = files::readFile(path, files::Limits{}.mebibytes, arrival.problems))
        arrival = convert::formatOf(path) == Format::ForceList
                      ? files::readForceFile(*bytes, into)
                      : files::readRoster(*bytes, into, m_editor->property("army").toInt());
    if (!arrival.scenario)
        return complain(tr("The file could not be opened."), path, arrival.problems);
    if (intoOpen) {
        if (!m_document->edit(*arrival.scenario))
            return;
    } else {
        arrival.scenario->title = QFileInfo(path).completeBaseName().toStdString();
        m_document->adopt(files::writeScenario(*arrival.scenario));
    }
    enter(InEditor);
    if (!arrival.problems.empty())
        complain(hasErrors(arrival.problems) ? tr("Only part of the file could be imported.")
                                             : tr("The file has been imported."),
                 path, arrival.problems);
}

void Studio::exportScenario(const QString& suffix) {
    const bool isSchema = suffix == u"json";
    askForPath(tr("Export as"),
               (isSchema ? "scenario.schema" : home::fileNameOf(m_document->scenario().title)) + u'.' + suffix,
               suffix, [this, suffix, isSchema](const QString& path) {
                   if (isSchema) {
                       write(path, convert::describedSchema());
                       return;
                   }
                   const Format format = suffix == u"tmx"                         ? Format::Tmx
                                         : convert::formatOf(path) == Format::Tsv ? Format::Tsv
                                                                                  : Format::Csv;
                   const files::Departure made = convert::exported(m_document->scenario(), format);
                   if (write(path, QByteArray::fromStdString(made.bytes)))
                       complain(tr("The file has been exported."), path, made.problems);
               });
}

} // namespace acies::window
