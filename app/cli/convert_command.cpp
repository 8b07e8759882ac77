// The commands that exchange files with other tools: convert and schema.
#include "app/cli/commands.h"
#include "app/convert/formats.h"
#include "app/text/phrases.h"
#include "model/files/disk/open_file.h"
#include "model/files/exchange/force_list.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/scenario_writer.h"

#include <QFileInfo>

namespace acies::cli {
namespace {

using convert::Format;

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

files::Imported importedFrom(const QString& path, const Scenario* into, const std::string& system) {
    Problems problems;
    const auto bytes = files::readFile(path, files::Limits{}.mebibytes, problems);
    if (!bytes)
        return {std::nullopt, problems};
    if (convert::formatOf(path) == Format::ForceList)
        return files::readForceFile(*bytes, into);
    if (!convert::isTiledMap(path))
        return convert::importedRoster(*bytes, into, 0, path);
    const auto map = files::readTiledMap(*bytes, folderOf(path), problems);
    if (!map)
        return {std::nullopt, problems};
    const Scenario rest =
        into != nullptr ? *into : files::blankScenario(system.empty() ? files::systemOf(*map) : system);
    files::Imported imported = files::withTiledMap(rest, *map, files::matchedByName(*map, rest.system));
    if (imported.scenario)
        imported.problems.insert(imported.problems.begin(), problems.begin(), problems.end());
    return imported;
}

} // namespace

int Commands::convert() {
    const QString& in = m_files[0];
    const QString& out = m_files[1];
    const bool imports = convert::formatOf(in) != Format::Yaml && convert::formatOf(in) != Format::Unknown;
    const QString system = m_parser.value("system").toLower();
    if (convert::formatOf(out) >= Format::ForceList)
        return usageError(tr("OUT must end in .yaml, .tmx, .csv or .tsv."));
    if (!QStringList{"", "ancients", "gboh"}.contains(system))
        return usageError(tr("--system takes ancients or gboh."));
    if (!imports && m_parser.isSet("into"))
        return usageError(tr("--into goes with a .tmx, .csv, .tsv or .txt file."));
    if (!convert::isTiledMap(in) && !system.isEmpty())
        return usageError(tr("--system goes with a .tmx file."));

    const QString own = imports ? m_parser.value("into") : in;
    const auto file = own.isEmpty() ? files::ScenarioFile() : openPlayable(own);
    if (!file)
        return faultyInput;
    std::optional<Scenario> scenario = file->scenario;
    if (imports) {
        files::Imported imported = importedFrom(in, scenario ? &*scenario : nullptr, system.toStdString());
        if (!report(in, imported.problems))
            return faultyInput;
        scenario = std::move(imported.scenario);
        if (scenario->title.empty() && own.isEmpty())
            scenario->title = QFileInfo(in).completeBaseName().toStdString();
    }
    if (convert::formatOf(out) == Format::Yaml) {
        Problems lost;
        const QByteArray bytes = files::writeScenario(
            *scenario, file->bytes, folderOf(files::located(own.isEmpty() ? out : own)), folderOf(out), &lost);
        return report(own, lost) && write(out, bytes, own) &&
                       report(out, files::lossesInWriting(*scenario, files::readScenario(bytes, folderOf(out))))
                   ? fine
                   : faultyInput;
    }
    const files::Exported made = convert::exported(*scenario, convert::formatOf(out));
    return write(out, QByteArray::fromStdString(made.bytes)) && report(out, made.problems) ? fine : faultyInput;
}

int Commands::schema() {
    const QString out = m_parser.value("output");
    if (out.isEmpty())
        print(QString::fromUtf8(convert::describedSchema()).trimmed());
    return out.isEmpty() || write(out, convert::describedSchema()) ? fine : faultyInput;
}

} // namespace acies::cli
