// The commands that take scenarios: check and convert.
#include "app/cli/commands.h"

#include "app/text/phrases.h"
#include "model/files/open_file.h"
#include "model/files/save_file.h"
#include "model/files/scenario_writer.h"
#include "model/files/systems.h"
#include "model/gboh/totals.h"

#include <QFileInfo>
#include <QJsonArray>

namespace acies::cli {
namespace {

using text::filled;
using text::fromUtf8;

QJsonObject summaryOf(const Scenario& scenario) {
    QJsonObject terrain;
    for (const auto& [hex, ground] : scenario.map.ground)
        for (const QString& kind : {fromUtf8(ground.kind), QString(ground.hill ? "hill" : "")})
            if (!kind.isEmpty())
                terrain[kind] = terrain.value(kind).toInt() + 1;
    QJsonObject armies;
    for (const int side : {0, 1}) {
        const Army& army = scenario.armies[side];
        QJsonObject json{{"name", fromUtf8(army.title())},
                         {"units", static_cast<int>(army.units.size())},
                         {"leaders", static_cast<int>(army.leaders.size())}};
        const Settings council = withDefaults(army.council, files::catalogueOf(scenario).armyFields);
        const auto orNull = [](std::optional<int> number) {
            return number ? QJsonValue(*number) : QJsonValue();
        };
        if (files::isGboh(scenario)) {
            json["withdraws-at"] = orNull(gboh::withdrawalLevel(army));
            json["size"] = gboh::totalsOf(army).size;
            json["rout-points"] = gboh::totalsOf(army).routPoints;
        } else {
            json["command"] = council.number("command");
            json["banners"] = orNull(council.limit("banners"));
        }
        json["first"] = side == scenario.firstArmy();
        armies[fromUtf8(army.id)] = json;
    }
    return {{"title", fromUtf8(scenario.title)},
            {"system", fromUtf8(scenario.system)},
            {"hexes", Board(scenario.map.board).size()},
            {"terrain", terrain},
            {"armies", armies}};
}

Problems saved(const QString& path, const QByteArray& bytes) {
    const auto problem = files::saveFile(path, bytes);
    return problem ? Problems{*problem} : Problems();
}

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

} // namespace

int Commands::check() {
    int status = fine;
    for (const QString& path : m_files) {
        const files::ScenarioFile file = files::openScenario(path);
        const bool sound = report(path, file.problems);
        status = sound ? status : faultyInput;
        if (wantsJson()) {
            QJsonObject json = file.scenario ? summaryOf(*file.scenario) : QJsonObject();
            json["problems"] = jsonOf(file.problems);
            print(json);
        } else if (sound) {
            print(filled(tr("%1: no errors in “%2”."), {path, fromUtf8(file.scenario->title).simplified()}));
        }
    }
    return status;
}

int Commands::convert() {
    const QString& in = m_files[0];
    const QString& out = m_files[1];
    const auto isOther = [](const QString& path) {
        return path.endsWith(u".tmx", Qt::CaseInsensitive) || path.endsWith(u".csv", Qt::CaseInsensitive);
    };
    if (isOther(in) || !QStringList{"yaml", "yml"}.contains(QFileInfo(out).suffix().toLower()))
        return usageError(tr("this version converts from .yaml to .yaml only."));
    const files::ScenarioFile file = files::openScenario(in);
    if (!report(in, file.problems))
        return faultyInput;
    const QByteArray bytes =
        files::writeScenario(*file.scenario, file.bytes, folderOf(files::located(in)), folderOf(out));
    return report(out, saved(out, bytes)) ? fine : faultyInput;
}

} // namespace acies::cli
