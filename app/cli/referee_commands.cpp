// The commands that explain play: resolve and replay.
#include "app/cli/commands.h"
#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "model/ancients/aids/instructions.h"
#include "model/files/battle/battle_record.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/played_ruling.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/systems.h"

#include <QJsonArray>

namespace acies::cli {
namespace {

using text::filled;
using text::fromUtf8;

QJsonArray logAsJson(const Events& events, const Scenario& scenario, const Board& board) {
    QJsonArray log;
    for (const Event& event : events)
        log.append(QJsonObject{{"rule", fromUtf8(event.rule.id.text())},
                               {"text", text::describe(event, scenario, board)}});
    return log;
}

QString logLine(const Event& event, const AnyBattle& battle) {
    const QString indent = (event.kind == Event::Kind::TurnBegins) ? "\n"
                           : event.tone == Tone::Heading           ? "  "
                                                                   : "    ";
    return indent + text::describe(event, battle.scenario(), battle.board()) + "  [" +
           fromUtf8(event.rule.id.text()) + u']';
}

template <class Verdict>
QJsonObject resultOf(const Verdict& verdict, const Scenario& scenario, Problems& problems) {
    QJsonObject json = files::jsonOf(verdict);
    json["log"] = logAsJson(verdict.log, scenario, Board(scenario.map.board));
    problems.insert(problems.end(), verdict.problems.begin(), verdict.problems.end());
    return json;
}

/// Empty if the ruling cannot be read.
QJsonObject resolved(const files::ScenarioFile& file, Problems& problems) {
    const Scenario& scenario = *file.scenario;
    if (files::isPlayedRuling(file)) {
        const std::optional<files::Played> played = files::playRuling(file, problems);
        QJsonObject json = played ? files::jsonOf(*played) : QJsonObject();
        if (played)
            json["log"] = logAsJson(played->log, scenario, played->battle.board());
        return json;
    }
    if (files::isGboh(scenario)) {
        files::Reading reading(problems);
        const gboh::Charts charts = files::readCharts(reading, file.root.find("charts"));
        const auto ruling = files::readGbohRuling(file, problems);
        return ruling ? resultOf(gboh::resolve(scenario, charts, *ruling), scenario, problems) : QJsonObject();
    }
    const auto ruling = files::readRuling(file, problems);
    if (!ruling)
        return {};
    ancients::Verdict verdict = ancients::resolve(scenario, *ruling);
    if (const ancients::Rules& rules = verdict.battle.rules(); !verdict.refused)
        std::ranges::copy(instructions(rules, rules.start, verdict.battle.state()),
                          std::back_inserter(verdict.log));
    return resultOf(verdict, scenario, problems);
}

} // namespace

int Commands::resolve() {
    int status = fine;
    for (const QString& path : m_files) {
        const files::ScenarioFile file = files::openScenario(path);
        Problems problems = file.problems;
        noteUnusedCharts(file);
        QJsonObject json = file.isPlayable() ? resolved(file, problems) : QJsonObject();
        const files::Node* expect = hasErrors(problems) ? nullptr : file.root.find("expect");
        if (expect != nullptr)
            std::ranges::copy(files::unmet(*expect, json), std::back_inserter(problems));
        if (!wantsJson() && !json.isEmpty()) {
            print(path + ": " + fromUtf8(file.scenario->title).simplified());
            for (const QJsonArray log = json.value("log").toArray(); const QJsonValue line : log)
                print("    " + line["text"].toString() + "  [" + line["rule"].toString() + u']');
            if (json.value("refused").toBool())
                print("  " + tr("The rules forbid this."));
            if (json.value("waiting").isObject())
                print("  " +
                      tr("Waiting for a roll of %n dice.", nullptr, json.value("waiting")["dice"].toInt()));
            if (expect != nullptr && !hasErrors(problems))
                print("  " + tr("The result is as expected."));
        }
        status = report(path, problems) ? status : faultyInput;
        json["problems"] = jsonOf(problems);
        if (wantsJson())
            print(json);
    }
    return status;
}

void Commands::printArmy(const ancients::Table& table, Side side) {
    print(u'\n' + filled(tr("%1: %n banner(s)", nullptr, table.army(side).banners),
                         {text::armyName(table.rules.scenario, side)}));
    for (const PieceId piece : table.pieces()) {
        if (table[piece].side != side)
            continue;
        const QString where = table[piece].at ? fromUtf8(table.board().name(table[piece].at)) : QString();
        const QString state = table[piece].fate == ancients::Fate::Eliminated ? tr("eliminated")
                              : where.isEmpty()                               ? tr("off the board")
                              : table[piece].isLeader()                       ? where
                                                        : tr("%n block(s)", nullptr, table[piece].blocks);
        print("    " +
              text::capitalised(text::pieceName({piece, table[piece].at, table.figures(piece).id},
                                                table.rules.scenario, &table.board())) +
              ": " + state);
    }
}

void Commands::printArmy(const gboh::Table& table, Side side) {
    print(u'\n' + filled(tr("%1: %n rout point(s)", nullptr, table.state.routPoints[side.index()]),
                         {text::armyName(table.rules.scenario, side)}));
    for (int index = 0; index < table.pieceCount(); ++index) {
        const PieceId piece(index);
        if (table[piece].side != side)
            continue;
        const QString state = table[piece].has(gboh::Mark::Lost) ? tr("eliminated")
                              : !table.onMap(piece)              ? tr("off the board")
                              : !table.isUnit(piece)             ? fromUtf8(table.board().name(table[piece].at))
                              : table.stands(piece)              ? tr("%n hit(s)", nullptr, table[piece].hits)
                                                                 : tr("routed");
        print("    " +
              text::capitalised(text::pieceName({piece, table[piece].at, table.typeOf(piece)},
                                                table.rules.scenario, &table.board())) +
              ": " + state);
    }
}

int Commands::replay() {
    Problems problems;
    const auto record = files::BattleRecord::open(m_files.front(), text::describe, problems);
    report(m_files.front(), problems);
    if (!record) {
        if (wantsJson())
            print(QJsonObject{{"problems", jsonOf(problems)}});
        return faultyInput;
    }
    const AnyBattle& battle = record->battle();
    const Scenario& scenario = battle.scenario();
    Events events = record->history().opening();
    for (const auto& entry : record->history().entries())
        events.insert(events.end(), entry.events.begin(), entry.events.end());
    QStringList oldLog;
    for (const std::string& line : record->oldLog())
        oldLog.append(fromUtf8(line));

    if (wantsJson()) {
        QJsonObject json = battle.gboh() != nullptr ? files::jsonOf(battle.gboh()->table())
                                                    : files::jsonOf(battle.ancients()->table());
        json["title"] = fromUtf8(scenario.title);
        json["turns"] = battle.turns();
        json["old-log"] = QJsonArray::fromStringList(oldLog);
        json["log"] = logAsJson(events, scenario, battle.board());
        json["problems"] = jsonOf(problems);
        print(json);
        return fine;
    }
    print(fromUtf8(scenario.title));
    for (const QString& line : oldLog)
        print("    " + line);
    for (const Event& event : events)
        print(logLine(event, battle));
    for (const Side side : bothSides) {
        if (battle.gboh() != nullptr)
            printArmy(battle.gboh()->table(), side);
        else
            printArmy(battle.ancients()->table(), side);
    }
    print(u'\n' + text::describe(battle.prompt().question, scenario, battle.board()));
    return fine;
}

} // namespace acies::cli
