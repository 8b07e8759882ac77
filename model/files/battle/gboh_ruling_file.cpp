#include "model/files/battle/gboh_ruling_file.h"

#include "model/files/scenario/settings_reader.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace acies::files {
namespace {

gboh::Pieces piecesIn(Reading& reading, const Node* node, const Words& ids) {
    gboh::Pieces pieces;
    for (const Node& item : Reading::items(node))
        if (const auto id = reading.word(&item, ids, "word.piece"_say))
            pieces.emplace_back(static_cast<int>(std::ranges::find(ids, *id) - ids.begin()));
    return pieces;
}

void readAction(Reading& reading, const Node* action, const Words& ids, gboh::Ruling& ruling) {
    if (!reading.record(action, {"do", "by", "target"}))
        return;
    const Words verbs{"shock", "fire", "rally", "fire-screen", "approach"};
    const auto verb = reading.word(reading.required(*action, "do"), verbs);
    ruling.action =
        static_cast<gboh::Ruling::Action>(std::ranges::find(verbs, verb.value_or("shock")) - verbs.begin());
    for (const auto& [key, pieces] : {std::pair("by", &ruling.by), std::pair("target", &ruling.targets)}) {
        const Node* node = action->find(key);
        *pieces = piecesIn(reading, node, ids);
        if (Reading::items(node).empty() || (pieces->empty() && !hasErrors(reading.problems)))
            reading.error(action->place, "field.missing"_say, {key});
        else if (pieces->size() > 1 && ruling.action != gboh::Ruling::Action::Shock)
            reading.error(node->place, "shape.single"_say, {key});
    }
}

QJsonObject jsonOf(const gboh::Table& table, PieceId id) {
    const gboh::PieceState& piece = table[id];
    gboh::Cells cells = table.cellsOf(id);
    std::ranges::sort(cells);
    QStringList names;
    for (const Cell cell : cells)
        names.append(QString::fromStdString(table.board().name(cell)));
    QJsonObject json{{"state", piece.has(gboh::Mark::Lost)     ? "eliminated"
                               : !piece.at                     ? "left"
                               : piece.has(gboh::Mark::Routed) ? "routed"
                                                               : "active"},
                     {"at", piece.at ? QJsonValue(names.join(u'+')) : QJsonValue()}};
    if (table.is(id, {gboh::UnitType::Leader}))
        return json;
    QJsonArray status;
    for (std::size_t index = 0; index < gboh::statusIds.size(); ++index)
        if (piece.has(static_cast<gboh::Mark>(index)))
            status.append(gboh::statusIds[index]);
    json["hits"] = int{piece.hits};
    json["status"] = status;
    json["facing"] = piece.at ? QJsonValue(gboh::facingIds[piece.facing]) : QJsonValue();
    return json;
}

QJsonObject jsonOf(const gboh::Verdict::Roll& roll) {
    QJsonObject json{{"for", idOf(roll.purpose)}, {"dice", 1}};
    if (roll.column) {
        json["column"] = *roll.column;
        json["superiority"] = gboh::superiorityIds[indexOf(roll.superiority)];
    }
    if (roll.modifier)
        json["modifier"] = *roll.modifier;
    return json;
}

} // namespace

std::optional<gboh::Ruling> readGbohRuling(const ScenarioFile& file, Problems& problems) {
    Reading reading(problems);
    const Words ids = pieceIds(*file.scenario);
    const Board board(file.scenario->map.board);
    gboh::Ruling ruling;
    readAction(reading, reading.required(file.root, "action"), ids, ruling);
    for (Node item : Reading::items(file.root.find("rolls"))) {
        item.key = "rolls";
        // "4+1" is a 4 with the referee's own modifier.
        static const QRegularExpression modified(QStringLiteral("^\\s*(\\d)\\s*([-+]\\s*\\d\\d?)\\s*$"));
        const QRegularExpressionMatch match = modified.match(QString::fromStdString(item.text));
        item.text = match.hasMatch() ? match.captured(1).toStdString() : item.text;
        ruling.rolls.push_back(
            {reading.number(&item, 0, 9).value_or(0), item.place, match.captured(2).remove(u' ').toInt()});
    }
    for (const Node& entry : reading.entries(file.root.find("choices"))) {
        const Node key{.kind = Node::Kind::Scalar, .text = entry.key, .place = entry.keyPlace};
        reading.record(&entry, {"retreat-to", "pass-through"});
        const bool letsThrough = reading.flag(entry.find("pass-through")).value_or(false);
        const std::vector<Hex> hexes =
            SettingsReader(reading, *file.scenario, board).hexes(entry.find("retreat-to"));
        for (const PieceId piece : piecesIn(reading, &key, ids)) {
            if (!hexes.empty())
                ruling.retreats[piece] = std::ranges::min(hexes);
            if (letsThrough)
                ruling.passThrough.push_back(piece);
        }
    }
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(ruling));
}

QJsonObject jsonOf(const gboh::Table& table) {
    const auto idOf = [&table](Side side) {
        return QString::fromStdString(table.rules.scenario.armies[side.index()].id);
    };
    QJsonObject pieces;
    for (int index = 0; index < table.pieceCount(); ++index)
        pieces[QString::fromStdString(table.rules.ids[index])] = jsonOf(table, PieceId(index));
    QJsonObject routPoints;
    for (const Side side : bothSides)
        routPoints[idOf(side)] = int{table.state.routPoints[side.index()]};
    const QJsonValue result = !table.state.over    ? QJsonValue()
                              : table.state.winner ? idOf(table.state.winner)
                                                   : "draw";
    return {{"pieces", pieces}, {"rout-points", routPoints}, {"result", result}};
}

QJsonObject jsonOf(const gboh::Verdict& verdict) {
    QJsonObject json = jsonOf(gboh::Table(*verdict.rules, verdict.state));
    QJsonArray rolls;
    for (const gboh::Verdict::Roll& roll : verdict.rolls)
        rolls.append(jsonOf(roll));
    json["rolls"] = rolls;
    json["waiting"] = verdict.waiting ? QJsonValue(jsonOf(*verdict.waiting)) : QJsonValue();
    json["refused"] = verdict.refused;
    return json;
}

} // namespace acies::files
