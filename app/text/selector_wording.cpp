#include "app/text/selector_wording.h"

#include "app/text/language.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"

namespace acies::text {
namespace {

void qualify(QString& phrase, const QString& pattern, const QString& by) {
    if (!by.isEmpty())
        phrase = filled(pattern, {phrase, by});
}

bool isLackOfMarker(const Settings& except) {
    return except.entries().size() == 1 && except.has("marked");
}

} // namespace

QString SelectorWording::piecesOf(const Settings& record, bool leadersToo) const {
    QString types = allOf(unitNames(m_scenario, record.words("types")));
    if (record.has("the")) {
        const QString role = term("role", record.text("the"));
        return types.isEmpty() ? role : filled(tr("%1 (%2)"), {role, types});
    }
    if (!record.words("leaders").empty())
        return allOf(terms("leader", record.words("leaders")));
    if (!types.isEmpty())
        return types;
    if (!record.words("sorts").empty())
        return allOf(terms("sort", record.words("sorts")));
    return leadersToo ? tr("units and leaders") : tr("units");
}

QString SelectorWording::who(const Settings& record, bool leadersToo) const {
    QString phrase = piecesOf(record, leadersToo);
    const std::string& side = record.text("army");
    if (!sideOf(side) && (side == "own" || side == "enemy"))
        phrase = filled(side == "own" ? tr("that side’s %1") : tr("the enemy’s %1"), {phrase});
    else
        qualify(phrase, tr("%2’s %1"), side.empty() ? QString() : army(side));
    qualify(phrase, tr("%1 of the %2"), group(record.text("group")));
    qualify(phrase, tr("%1 of the force “%2”"), fromUtf8(record.text("force")));
    qualify(phrase, tr("%1 marked “%2”"), fromUtf8(record.text("tag")));
    qualify(phrase, tr("%1 with %2 attached"), oneOf(terms("leader", record.words("with"))));
    qualify(phrase, tr("%1 with or beside %2"), oneOf(terms("leader", record.words("near"))));
    qualify(phrase, tr("%1 with “%2” markers"), fromUtf8(record.text("marked")));
    qualify(phrase, tr("%1 in %2"), record.record("in").empty() ? QString() : where(record.record("in")));
    if (const Settings& within = record.record("within"); record.has("within"))
        qualify(phrase, tr("%1 within %n hex(es) of %2", nullptr, within.limit("hexes").value_or(1)),
                who(within.record("of")));
    const Settings& except = record.record("except");
    const bool isDenial = except.entries().size() == 1 && except.words("state").size() == 1;
    qualify(phrase, tr("%1 that %2"),
            allOf(terms("state", record.words("state")) +
                  (isDenial ? terms("not-state", except.words("state")) : QStringList())));
    if (isLackOfMarker(except))
        qualify(phrase, tr("%1 with no “%2” marker"), fromUtf8(except.text("marked")));
    else if (record.has("except") && !isDenial)
        qualify(phrase, tr("%1 (except %2)"), who(except, true));
    return phrase;
}

QString SelectorWording::hexesOf(const Settings& record) const {
    const Board board(m_scenario.map.board);
    if (record.has("zone"))
        return filled(tr("“%1” (%2)"), {authorsText(m_scenario, record.text("zone")),
                                        hexesText(hexesWhere(record, m_scenario, board), board)});
    if (record.has("hexes"))
        return hexesText(hexesWhere(record, m_scenario, board), board);
    QStringList kinds;
    for (const std::string& kind : record.words("terrain"))
        kinds.append(terrainName(kind));
    const QString hexes = kinds.isEmpty() ? tr("any hex") : filled(tr("any %1 hex"), {oneOf(kinds)});
    return record.has("level") ? filled(tr("%1 of level %2"), {hexes, QString::number(record.number("level"))})
                               : hexes;
}

QString SelectorWording::where(const Settings& record) const {
    QString phrase = hexesOf(record);
    if (record.text("the") == "hex")
        phrase =
            phrase == hexesOf({}) ? term("spot", "hex") : filled(tr("%1 (%2)"), {term("spot", "hex"), phrase});
    else
        qualify(phrase, QStringLiteral("%1 %2"), term("spot", record.text("the")));
    qualify(phrase, tr("%1 in %2"), oneOf(terms("section", record.words("section"))));
    qualify(phrase, tr("%1 on the baseline of %2"),
            record.has("baseline") ? army(record.text("baseline")) : QString());
    qualify(phrase, tr("%1 with “%2” markers"), fromUtf8(record.text("marked")));
    if (const Settings& holding = record.record("holding"); record.has("holding"))
        qualify(phrase, tr("%1 with %2 in it"),
                holding.entries().size() == 1 && holding.has("sorts")
                    ? oneOf(terms("sort", holding.words("sorts")))
                    : who(holding));
    if (record.has("empty"))
        phrase = filled(record.flag("empty") ? tr("%1, if empty") : tr("%1, if occupied"), {phrase});
    if (const Settings& except = record.record("except"); isLackOfMarker(except))
        qualify(phrase, tr("%1 with no “%2” marker"), fromUtf8(except.text("marked")));
    else if (record.has("except"))
        qualify(phrase, tr("%1 (except %2)"), where(except));
    return phrase;
}

Side SelectorWording::sideOf(const std::string& word) const {
    for (const Side side : bothSides)
        if (m_scenario.armies[side.index()].id == word)
            return word.empty() ? Side() : side;
    return !own ? Side() : word == "own" ? own : word == "enemy" ? other(own) : Side();
}

QString SelectorWording::army(const std::string& word) const {
    if (const Side side = sideOf(word))
        return authorsText(m_scenario, m_scenario.armies[side.index()].title());
    return word.empty() ? tr("each side") : term("army", word);
}

QString SelectorWording::group(const std::string& id) const {
    for (const Army& army : m_scenario.armies)
        for (const Group& one : army.groups)
            if (one.id == id && one.details.has("name"))
                return authorsText(m_scenario, one.details.text("name"));
    return fromUtf8(id);
}

QString SelectorWording::terrainName(const std::string& kind) const {
    for (const OwnTerrain& one : files::catalogueOf(m_scenario).ownTerrain(m_scenario))
        if (one.id == kind && !one.name.empty())
            return authorsText(m_scenario, one.name);
    return term("terrain", kind);
}

QString hexesText(const Hexes& hexes, const Board& board) {
    std::vector<int> missing(board.rows());
    for (const Hex hex : board.hexes())
        missing[hex.y] += std::ranges::binary_search(hexes, hex) ? 0 : 1;
    const auto rowName = [&board](int row) {
        return fromUtf8(board.name(*std::ranges::find(board.hexes(), row, &Hex::y))).chopped(1);
    };
    QStringList parts;
    for (int first = 0, last = 0; first < board.rows(); first = ++last) {
        if (missing[first] > 0)
            continue;
        while (last + 1 < board.rows() && missing[last + 1] == 0)
            ++last;
        parts.append(filled(first == last ? SelectorWording::tr("row %1") : SelectorWording::tr("rows %1–%2"),
                            {rowName(first), rowName(last)}));
    }
    Hexes loose = hexes;
    std::erase_if(loose, [&](Hex hex) { return !board.contains(hex) || missing[hex.y] == 0; });
    for (const std::string& run : files::runsOf(loose, board))
        parts.append(fromUtf8(run).replace(u'-', u'–'));
    return parts.isEmpty() ? SelectorWording::tr("no hex") : allOf(parts);
}

} // namespace acies::text
