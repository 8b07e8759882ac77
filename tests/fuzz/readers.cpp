#include "tests/fuzz/readers.h"

#include "app/text/event_text.h"
#include "app/text/problem_text.h"
#include "model/files/battle/battle_record.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/exchange/force_list.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

namespace acies::tests {
namespace {

using namespace files;

/// Inputs may name other files, which are looked for in no real folder.
const QString& nowhere() {
    static const QString folder = QStringLiteral(":/nowhere");
    return folder;
}

const char* judged(bool wasRead, const Problems& problems) {
    for (const Problem& problem : problems)
        if (text::describe(problem).isEmpty() || problem.place.line < 1 || problem.place.column < 1)
            return "a problem has no words or no place";
    return wasRead || hasErrors(problems) ? nullptr : "it was refused with no error";
}

const char* judged(const Imported& imported) {
    if (imported.scenario && !hasErrors(imported.problems) &&
        !readScenario(writeScenario(*imported.scenario)).isPlayable())
        return "what was imported does not open again";
    return judged(imported.scenario.has_value(), imported.problems);
}

void resolve(const ScenarioFile& file, Problems& problems) {
    QJsonObject result;
    Reading reading(problems);
    if (isGboh(*file.scenario)) {
        const gboh::Charts charts = readCharts(reading, file.root.find("charts"));
        if (const auto ruling = readGbohRuling(file, problems))
            result = jsonOf(gboh::resolve(*file.scenario, charts, *ruling));
    } else if (const auto ruling = readRuling(file, problems)) {
        result = jsonOf(ancients::resolve(*file.scenario, *ruling));
    }
    if (const Node* expect = file.root.find("expect"))
        std::ranges::copy(unmet(*expect, result), std::back_inserter(problems));
}

const char* tryScenario(const QByteArray& bytes) {
    ScenarioFile file = readScenario(bytes, nowhere());
    if (file.isPlayable() && file.root.find("action") != nullptr) {
        resolve(file, file.problems);
    } else if (file.isPlayable()) {
        file.scenario->title = "Another title";
        const auto again = readScenario(writeScenario(*file.scenario, bytes, nowhere()), nowhere());
        if (!again.isPlayable() || again.scenario->title != file.scenario->title)
            return "its revision does not open";
    }
    return judged(file.scenario.has_value(), file.problems);
}

const char* tryBattle(const QByteArray& bytes) {
    Problems problems;
    const auto record = BattleRecord::read(bytes, text::describe, problems);
    if (Problems ignored; record && !BattleRecord::read(record->bytes(), text::describe, ignored))
        return "it does not open once saved again";
    return judged(record.has_value(), problems);
}

const char* tryCharts(const QByteArray& bytes) {
    Problems problems;
    const auto charts = readOwnCharts(bytes, problems);
    if (Problems ignored; charts && readOwnCharts(writeOwnCharts(*charts), ignored) != charts)
        return "they change when saved again";
    return judged(charts.has_value(), problems);
}

const char* tryTmx(const QByteArray& bytes) {
    Problems problems;
    const auto map = readTiledMap(bytes, nowhere(), problems);
    const std::string system = map && bytes.size() % 2 == 0 ? systemOf(*map) : "gboh";
    const char* fault = judged(map.has_value(), problems);
    return fault != nullptr || !map
               ? fault
               : judged(withTiledMap(blankScenario(system), *map, matchedByName(*map, system)));
}

const char* tryDeployment(const QByteArray& bytes) {
    for (const Deployment::Row& row : readDeployment(QString::fromUtf8(bytes), blankScenario("gboh"), 0).rows)
        if (const char* fault = judged(true, row.problems))
            return fault;
    return nullptr;
}

} // namespace

const char* tryReader(std::string_view reader, const QByteArray& bytes) {
    if (reader == "roster")
        return judged(readRoster(bytes));
    if (reader == "force-list")
        return judged(readForceFile(bytes));
    for (const auto& [name, attempt] :
         {std::pair("scenario", &tryScenario), std::pair("battle", &tryBattle), std::pair("charts", &tryCharts),
          std::pair("tmx", &tryTmx), std::pair("deployment", &tryDeployment)})
        if (reader == name)
            return attempt(bytes);
    return "there is no such reader";
}

} // namespace acies::tests
