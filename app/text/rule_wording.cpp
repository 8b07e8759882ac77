#include "app/text/rule_wording.h"

#include "app/text/language.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/files/scenario/hex_text.h"

namespace acies::text {

RuleWording::RuleWording(const RuleSetting& rule, const Scenario& scenario)
    : m_rule(rule), m_scenario(scenario) {
    if (const RuleDeclaration* declaration = ancients::catalogue().rule(rule.kind))
        m_settings = withDefaults(rule.parameters, declaration->parameters);
}

QString RuleWording::sentences() {
    combat();
    movement();
    cardsAndTurns();
    terrain();
    victory();
    return std::exchange(m_sentences, {}).join(u' ');
}

void RuleWording::say(const QString& pattern, const QStringList& arguments) {
    m_sentences.append(capitalised(filled(pattern, arguments)));
}

bool RuleWording::has(std::string_view key) const {
    return m_settings.limit(key) || !word(key).empty() || !m_settings.words(key).empty() ||
           !m_settings.record(key).empty();
}

QString RuleWording::who(std::string_view key, bool leadersToo) const {
    const Settings& record = m_settings.record(key);
    QString phrase = allOf(terms("unit", record.words("types")));
    if (phrase.isEmpty())
        phrase = leadersToo ? tr("units and leaders") : tr("units");
    const auto qualify = [&phrase](const QString& pattern, const QString& by) {
        if (!by.isEmpty())
            phrase = filled(pattern, {phrase, by});
    };
    QString group = fromUtf8(record.text("group"));
    for (const Army& army : m_scenario.armies)
        for (const Group& one : army.groups)
            if (one.id == record.text("group") && one.details.has("name"))
                group = authorsText(m_scenario, one.details.text("name"));
    qualify(tr("%2’s %1"), record.has("army") ? army(record) : QString());
    qualify(tr("%1 of the %2"), group);
    qualify(tr("%1 of the force “%2”"), fromUtf8(record.text("force")));
    qualify(tr("%1 marked “%2”"), fromUtf8(record.text("tag")));
    qualify(tr("%1 with %2 attached"), oneOf(terms("leader", record.words("with"))));
    qualify(tr("%1 with or beside %2"), oneOf(terms("leader", record.words("near"))));
    qualify(tr("%1 in %2"), record.record("in").empty() ? QString() : whereOf(record.record("in")));
    return phrase;
}

QString RuleWording::army(const Settings& record, std::string_view key) const {
    for (const Army& army : m_scenario.armies)
        if (army.id == record.text(key))
            return authorsText(m_scenario, army.title());
    return record.has(key) ? fromUtf8(record.text(key)) : tr("each side");
}

QString RuleWording::whereOf(const Settings& record) const {
    const Board board(m_scenario.map.board);
    if (record.has("zone") || record.has("hexes"))
        return hexesText(hexesWhere(record, m_scenario, board), board);
    QStringList kinds;
    for (const std::string& kind : record.words("terrain"))
        kinds.append(terrainName(kind));
    const QString hexes = kinds.isEmpty() ? tr("any hex") : filled(tr("any %1 hex"), {oneOf(kinds)});
    return record.has("level") ? filled(tr("%1 of level %2"), {hexes, QString::number(record.number("level"))})
                               : hexes;
}

QStringList RuleWording::names(std::string_view vocabulary, std::string_view key) const {
    return terms(vocabulary, m_settings.words(key));
}

QString RuleWording::anyLeader(std::string_view key) const {
    return has(key) ? oneOf(names("leader", key)) : tr("a leader");
}

QString RuleWording::terrainName(const std::string& kind) const {
    for (const OwnTerrain& own : ancients::catalogue().ownTerrain(m_scenario))
        if (own.id == kind && !own.name.empty())
            return authorsText(m_scenario, own.name);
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
        parts.append(filled(first == last ? RuleWording::tr("row %1") : RuleWording::tr("rows %1–%2"),
                            {rowName(first), rowName(last)}));
    }
    Hexes loose = hexes;
    std::erase_if(loose, [&](Hex hex) { return !board.contains(hex) || missing[hex.y] == 0; });
    for (const std::string& run : files::runsOf(loose, board))
        parts.append(fromUtf8(run).replace(u'-', u'–'));
    return parts.isEmpty() ? RuleWording::tr("no hex") : allOf(parts);
}

} // namespace acies::text
