#include "model/files/battle/ruling_file.h"

#include "model/ancients/pieces/decks.h"
#include "model/files/scenario/settings_reader.h"
#include "model/scenario/spelling.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace acies::files {
namespace {

using ancients::Ruling;

class RulingReader {
public:
    RulingReader(const Scenario& scenario, Problems& problems)
        : m_scenario(scenario), m_board(scenario.map.board), m_reading(problems), m_ids(pieceIds(scenario)) {}

    Ruling read(const Node& root) {
        readAction(m_reading.required(root, "action"));
        for (const Node& item : Reading::items(root.find("rolls")))
            readRoll(item);
        for (const Node& entry : m_reading.entries(root.find("choices")))
            readChoices(entry);
        return m_ruling;
    }

private:
    PieceId piece(const Node* node) {
        const auto id = m_reading.word(node, m_ids, "word.piece"_say);
        return id ? PieceId(static_cast<int>(std::ranges::find(m_ids, *id) - m_ids.begin())) : PieceId();
    }

    void readAction(const Node* action) {
        if (!m_reading.record(action, {"do", "by", "target", "side", "card"}))
            return;
        const Words verbs{"attack", "fire", "rally", "line-rally"};
        const auto verb = m_reading.word(m_reading.required(*action, "do"), verbs);
        if (!verb)
            return;
        m_ruling.action = static_cast<Ruling::Action>(std::ranges::find(verbs, *verb) - verbs.begin());
        if (m_ruling.action >= Ruling::Action::Rally) {
            const Words armies{m_scenario.armies[0].id, m_scenario.armies[1].id};
            m_ruling.side = Side(
                m_reading.word(m_reading.required(*action, "side"), armies, "word.army"_say) == armies[0] ? 0
                                                                                                          : 1);
            return;
        }
        m_ruling.by = piece(m_reading.required(*action, "by"));
        m_ruling.target = piece(m_reading.required(*action, "target"));
        const ancients::CardTable deck = ancients::deckOf(m_scenario);
        if (const auto card = m_reading.word(action->find("card"), deck.ids()))
            m_ruling.card = *deck.named(*card);
    }

    void readRoll(const Node& item) {
        static const QRegularExpression gaps(QStringLiteral("[\\s,;]+"),
                                             QRegularExpression::UseUnicodePropertiesOption);
        Ruling::Roll& roll = m_ruling.rolls.emplace_back(Ruling::Roll{.place = item.place});
        for (const Node& part : Reading::items(&item)) {
            const QString written = QString::fromStdString(m_reading.text(&part).value_or(""));
            for (const QString& word : written.split(gaps, Qt::SkipEmptyParts)) {
                const Node die{.kind = Node::Kind::Scalar, .text = word.toStdString(), .place = part.place};
                const auto face = m_reading.word(&die, {faceIds.begin(), faceIds.end()}, "word.face"_say);
                if (roll.faces.total() == mostDice)
                    return m_reading.error(item.place, "limit.dice"_say, {mostDice});
                if (face)
                    roll.faces.add(*faceNamed(*face));
            }
        }
    }

    void readChoices(const Node& entry) {
        if (normal(entry.key) == "restore" && entry.kind != Node::Kind::Map) {
            m_ruling.restore.emplace();
            for (const Node& item : Reading::items(&entry))
                if (const PieceId unit = piece(&item))
                    m_ruling.restore->push_back(unit);
            return;
        }
        const Node key{.kind = Node::Kind::Scalar, .text = entry.key, .place = entry.keyPlace};
        ancients::Choices& choices = m_ruling.choices[piece(&key)];
        m_reading.record(&entry, {"evade", "first-strike", "ignore-flags", "cancel", "retreat-to", "advance"});
        choices.evade = m_reading.flag(entry.find("evade")).value_or(false);
        choices.firstStrike = m_reading.flag(entry.find("first-strike")).value_or(false);
        choices.advance = m_reading.flag(entry.find("advance")).value_or(false);
        choices.ignoreFlags = m_reading.number(entry.find("ignore-flags"), 0, mostDice);
        choices.cancelFlag = m_reading.word(entry.find("cancel"), {"sword", "flag"}) == "flag";
        const std::vector<Hex> hexes =
            SettingsReader(m_reading, m_scenario, m_board).hexes(entry.find("retreat-to"));
        if (hexes.size() > 1)
            m_reading.error(entry.find("retreat-to")->place, "shape.single"_say, {"retreat-to"});
        else if (!hexes.empty())
            choices.retreatTo = hexes.front();
    }

    const Scenario& m_scenario;
    Board m_board;
    Reading m_reading;
    Words m_ids;
    Ruling m_ruling;
};

QJsonObject jsonOf(const ancients::Table& table, PieceId id) {
    const ancients::PieceState& piece = table[id];
    QJsonObject json{
        {"state", ancients::fateIds[indexOf(piece.fate)]},
        {"at", piece.at ? QJsonValue(QString::fromStdString(table.board().name(piece.at))) : QJsonValue()}};
    if (piece.isLeader())
        return json;
    QJsonArray status;
    for (const ancients::Mark mark : ancients::statuses)
        if (piece.has(mark))
            status.append(ancients::markIds[indexOf(mark)]);
    json["blocks"] = int{piece.blocks};
    json["status"] = status;
    return json;
}

QJsonObject jsonOf(const ancients::Verdict::Roll& roll) {
    return {{"for", idOf(roll.purpose)}, {"dice", roll.dice}};
}

std::string shown(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return value.isString() ? value.toString().toStdString() : list.mid(1, list.size() - 2).toStdString();
}

std::string shown(const Node& node) {
    if (node.kind <= Node::Kind::Scalar)
        return node.kind == Node::Kind::Null ? "null" : node.text;
    std::string inside;
    for (const Node& item : node.items)
        inside += (inside.empty() ? "" : ", ") + (item.key.empty() ? "" : item.key + ": ") + shown(item);
    return node.kind == Node::Kind::List ? '[' + inside + ']' : '{' + inside + '}';
}

bool scalarMatches(const Node& node, const QJsonValue& value) {
    if (node.kind == Node::Kind::Null || value.isNull())
        return value.isNull() && (node.kind == Node::Kind::Null || normal(node.text) == "none");
    Problems ignored;
    if (value.isBool())
        return Reading(ignored).flag(&node) == value.toBool();
    if (value.isDouble())
        return Reading(ignored).number(&node, std::numeric_limits<int>::min(),
                                       std::numeric_limits<int>::max()) == value.toInt();
    // E07 is E7.
    static const QRegularExpression padding(QStringLiteral("(?<=[a-z])0+(?=\\d)"));
    const auto plain = [](const std::string& text) {
        return QString::fromStdString(normal(text)).remove(padding);
    };
    return value.isString() && plain(node.text) == plain(shown(value));
}

void compare(const Node& node, const QJsonValue& value, const std::string& path, Problems& found) {
    if (node.kind == Node::Kind::Map && value.isObject()) {
        const QJsonObject object = value.toObject();
        Words keys;
        for (const QString& key : object.keys())
            keys.push_back(key.toStdString());
        for (const Node& entry : node.items) {
            if (const auto key = spelled(entry.key, keys))
                compare(entry, object[QString::fromStdString(*key)], path + (path.empty() ? "" : ".") + *key,
                        found);
            else
                found.push_back(unknownWord(entry.keyPlace, "expect.unknown"_say, entry.key, keys));
        }
    } else if (node.kind == Node::Kind::List && value.isArray() &&
               value.toArray().size() == std::ssize(node.items)) {
        for (int index = 0; index < std::ssize(node.items); ++index)
            compare(node.items[index], value[index], path + '[' + std::to_string(index + 1) + ']', found);
    } else if (node.kind > Node::Kind::Scalar || !scalarMatches(node, value)) {
        found.push_back({Severity::Error, node.place, "expect.unmet"_say, {path, shown(node), shown(value)}});
    }
}

} // namespace

std::optional<Ruling> readRuling(const ScenarioFile& file, Problems& problems) {
    Ruling ruling = RulingReader(*file.scenario, problems).read(file.root);
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(ruling));
}

QJsonObject jsonOf(const ancients::Table& table) {
    const auto idOf = [&table](Side side) {
        return QString::fromStdString(table.rules.scenario.armies[side.index()].id);
    };
    QJsonObject pieces;
    for (const PieceId piece : table.pieces())
        pieces[QString::fromStdString(table.rules.idOf(piece))] = jsonOf(table, piece);
    QJsonObject banners;
    for (const Side side : bothSides)
        banners[idOf(side)] = int{table.army(side).banners};
    const QJsonValue result = !table.state.over    ? QJsonValue()
                              : table.state.winner ? idOf(table.state.winner)
                                                   : "draw";
    return {{"pieces", pieces}, {"banners", banners}, {"result", result}};
}

QJsonObject jsonOf(const ancients::Verdict& verdict) {
    QJsonObject json = jsonOf(verdict.battle.table());
    QJsonArray rolls;
    for (const ancients::Verdict::Roll& roll : verdict.rolls)
        rolls.append(jsonOf(roll));
    json["rolls"] = rolls;
    json["waiting"] = verdict.waiting ? QJsonValue(jsonOf(*verdict.waiting)) : QJsonValue();
    json["refused"] = verdict.refused;
    return json;
}

Problems unmet(const Node& expect, const QJsonObject& result) {
    Problems found;
    if (!isAbsent(&expect))
        compare(expect, result, "", found);
    return found;
}

} // namespace acies::files
