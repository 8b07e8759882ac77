// The check command.
#include "app/cli/commands.h"

#include "app/club/evening.h"
#include "app/text/phrases.h"
#include "model/files/event/event_file.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/totals.h"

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

} // namespace

bool Commands::checkEvent(const QString& path) const {
    Problems problems;
    const files::ClubEvent event = club::Evening::check(path, problems).value_or(files::ClubEvent());
    const bool isSound = report(path, problems);
    if (wantsJson())
        print(QJsonObject{{"title", fromUtf8(event.title)},
                          {"players", static_cast<int>(event.players.size())},
                          {"rounds", static_cast<int>(event.rounds.size())},
                          {"problems", jsonOf(problems)}});
    else if (isSound)
        print(filled(tr("%1: no errors in “%2”."), {path, fromUtf8(event.title).simplified()}));
    return isSound;
}

int Commands::check() {
    int status = fine;
    for (const QString& path : m_files) {
        if (files::isEvent(path)) {
            status = checkEvent(path) ? status : faultyInput;
            continue;
        }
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

} // namespace acies::cli
