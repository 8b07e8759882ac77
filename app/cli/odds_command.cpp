// The odds command.
#include "app/cli/commands.h"

#include "app/cli/json_array.h"
#include "app/text/event_text.h"
#include "app/text/odds_text.h"
#include "app/text/phrases.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/systems.h"

#include <QJsonArray>

namespace acies::cli {
namespace {

using text::fromUtf8;

struct RulingOdds {
    QJsonObject pieces;
    std::vector<text::OddsLine> lines;
    Refusal refusal;
    bool tooMany = false;
    bool isEstimate = false;
};

RulingOdds ofAncients(const Scenario& scenario, const ancients::Ruling& ruling) {
    auto [battle, action] = ancients::openingOf(scenario, ruling);
    RulingOdds found{.refusal =
                         action ? battle.answer(*action) : Event{"line-rally"_rule, "refuse.no-such-rule"_say}};
    const auto odds = analysis::oddsOf(battle, ruling);
    found.tooMany = !odds;
    if (!odds)
        return found;
    const ancients::Table table(battle.rules(), battle.rules().start);
    for (const PieceId piece : table.pieces()) {
        const analysis::Prospects& prospects = (*odds)[piece.index()];
        found.pieces[fromUtf8(table.rules.idOf(piece))] =
            table[piece].isLeader()
                ? QJsonObject{{"killed", prospects.lost}}
                : QJsonObject{{"blocks", arrayOf(prospects.ends)}, {"retreats", prospects.retreats}};
    }
    found.isEstimate = odds->front().isEstimate;
    found.lines = text::oddsLines(table, *odds, true);
    return found;
}

RulingOdds ofGboh(const Scenario& scenario, const gboh::Charts& charts, const gboh::Ruling& ruling) {
    Events unheard;
    const gboh::Resolver resolver(scenario, charts, ruling, unheard);
    RulingOdds found{.refusal = resolver.refusal()};
    const auto odds = analysis::oddsOf(resolver);
    found.tooMany = !odds;
    if (!odds)
        return found;
    const gboh::Table table(*resolver.rules(), resolver.rules()->start);
    for (int index = 0; index < table.pieceCount(); ++index) {
        const analysis::Prospects& prospects = (*odds)[index];
        found.pieces[fromUtf8(table.rules.ids[index])] =
            scenario.piece(index)->type == "leader"
                ? QJsonObject{{"killed", prospects.lost}}
                : QJsonObject{{"routs", prospects.lost}, {"hits", arrayOf(prospects.ends)}};
    }
    found.isEstimate = odds->front().isEstimate;
    found.lines = text::oddsLines(table, *odds, true);
    return found;
}

std::optional<RulingOdds> oddsOfRuling(const files::ScenarioFile& file, Problems& problems) {
    if (!files::isGboh(*file.scenario)) {
        const auto ruling = files::readRuling(file, problems);
        return ruling ? std::optional(ofAncients(*file.scenario, *ruling)) : std::nullopt;
    }
    files::Reading reading(problems);
    const gboh::Charts charts = files::readCharts(reading, file.root.find("charts"));
    const auto ruling = files::readGbohRuling(file, problems);
    return ruling ? std::optional(ofGboh(*file.scenario, charts, *ruling)) : std::nullopt;
}

} // namespace

int Commands::odds() {
    const QString& path = m_files.front();
    const files::ScenarioFile file = files::openScenario(path);
    Problems problems = file.problems;
    noteUnusedCharts(file);
    const std::optional<RulingOdds> found = file.isPlayable() ? oddsOfRuling(file, problems) : std::nullopt;
    if (found && found->tooMany)
        problems.push_back({Severity::Error, {}, "odds.too-many"_say});
    if (found && found->isEstimate)
        problems.push_back({Severity::Warning, {}, "odds.estimated"_say});
    const bool sound = report(path, problems);
    if (wantsJson()) {
        QJsonObject json{{"problems", jsonOf(problems)}};
        if (sound && found) {
            json["pieces"] = found->pieces;
            json["exact"] = !found->isEstimate;
            json["refused"] = found->refusal.has_value();
        }
        print(json);
    } else if (sound && found) {
        print(path + ": " + fromUtf8(file.scenario->title).simplified());
        if (found->refusal)
            print("  " + tr("The rules forbid this.") + u' ' +
                  text::describe(*found->refusal, *file.scenario, Board(file.scenario->map.board)));
        for (const text::OddsLine& line : found->lines) {
            print("  " + line.name);
            for (const text::OddsLine::Chance& chance : line.chances)
                print("    " + text::percent(chance.chance).rightJustified(6) + "  " + chance.label);
        }
    }
    return sound ? fine : faultyInput;
}

} // namespace acies::cli
