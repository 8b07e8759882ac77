#include "model/scenario/checker.h"

#include "model/scenario/spelling.h"

#include <set>

namespace acies {

Problems Checker::check() {
    for (const OwnUnitType& type : m_scenario.unitTypes)
        checkSettings(type.details, m_catalogue.unitTypeFields, type.place);
    checkArmies();
    checkGround();
    checkRules();
    if (isSound())
        checkWhole();
    return std::move(m_problems);
}

void Checker::checkArmies() {
    const auto& [first, second] = m_scenario.armies;
    if (first.edge == second.edge)
        error(second.place, "army.same-edge"_say);
    if (first.council.flag("first") && second.council.flag("first"))
        error(second.council.find("first")->place, "army.both-first"_say);
    const std::vector<std::string> ids = pieceIds(m_scenario);
    std::set<std::string> seen;
    std::size_t index = 0;
    for (const Army& army : m_scenario.armies) {
        checkSettings(army.council, m_catalogue.armyFields, army.place);
        for (const Group& group : army.groups)
            checkSettings(group.details, m_catalogue.groupFields, group.place);
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                if (const std::string& id = ids[index++]; !seen.insert(id).second)
                    error(piece.place, "piece.id-twice"_say, {id}, piece.at);
                checkAnyPiece(army, piece, pieces == &army.leaders);
            }
        }
    }
}

void Checker::checkAnyPiece(const Army& army, const Piece& piece, bool isLeader) {
    if (isLeader && piece.name.empty())
        error(piece.place, "field.missing"_say, {"name"}, piece.at);
    checkSettings(piece.details, isLeader ? m_catalogue.leaderFields : m_catalogue.unitFields, piece.place);
    const std::string& formation = piece.details.text("formation");
    const auto declares = [&formation](const Army& one) {
        return std::ranges::any_of(one.council.records("formations"),
                                   [&](const Settings& row) { return row.text("name") == formation; });
    };
    if (!formation.empty() && !declares(army) && std::ranges::any_of(m_scenario.armies, declares))
        error(piece.place, "piece.enemy-formation"_say, {formation}, piece.at);
    if (!isLeader && !holds(m_types, piece.type)) {
        report(unknownWord(piece.place, "word.unit"_say, piece.type, m_types));
    } else if (piece.at && !m_board.contains(*piece.at)) {
        error(piece.place, "hex.off-board"_say, {m_board.name(*piece.at)});
    } else {
        checkPiece(army, piece, isLeader);
    }
}

void Checker::checkGround() {
    Words kinds = wordsOf(field::word("", vocabulary::terrain), m_scenario, m_catalogue);
    for (const auto& [hex, ground] : m_scenario.map.ground) {
        if (ground.kind.empty() || std::ranges::count(kinds, ground.kind) > 0)
            continue;
        report(unknownWord({}, "word.terrain"_say, ground.kind, kinds));
        m_problems.back().hex = hex;
        kinds.push_back(ground.kind);
    }
}

void Checker::checkRules() {
    Words ids;
    for (const RuleDeclaration& rule : m_catalogue.rules)
        ids.emplace_back(rule.id.text());
    for (const RuleSetting& rule : m_scenario.rules) {
        const RuleDeclaration* declaration = m_catalogue.rule(rule.kind);
        if (declaration == nullptr)
            report(unknownWord(rule.place, "word.rule"_say, rule.kind, ids));
        else if (rule.enabled)
            checkSettings(rule.parameters, declaration->parameters, rule.place);
    }
}

void Checker::checkSettings(const Settings& settings, const Fields& fields, Place owner) {
    for (const Field& field : fields) {
        const Setting* setting = settings.find(field.key);
        const bool blank = !settings.limit(field.key) && settings.text(field.key).empty() &&
                           settings.words(field.key).empty() && settings.record(field.key).empty();
        if (field.required && blank)
            error(owner, "field.missing"_say, {field.key});
        if (setting == nullptr)
            continue;
        if (field.type == Field::Type::Word && !blank)
            checkWord(field, settings.text(field.key), setting->place);
        for (const std::string& word : settings.words(field.key))
            checkWord(field, word, setting->place);
        if (field.type == Field::Type::Record)
            checkRecord(settings.record(field.key), field, setting->place);
        for (const Settings& record : settings.records(field.key))
            checkRecord(record, field, setting->place);
    }
}

void Checker::checkRecord(const Settings& record, const Field& field, Place place) {
    if (field.isAlternatives && record.entries().size() != 1) {
        std::string keys;
        for (const Field& member : field.members())
            keys += (keys.empty() ? "" : ", ") + member.key;
        error(record.empty() ? place : record.entries().back().place, "field.one-of"_say, {keys});
    }
    checkSettings(record, field.members(), place);
}

void Checker::checkWord(const Field& field, const std::string& word, Place place) {
    const Words known = wordsOf(field, m_scenario, m_catalogue);
    const std::string_view of = field.vocabulary;
    const bool namesPieces = of == vocabulary::leader || of == vocabulary::force || of == vocabulary::tag ||
                             of == vocabulary::group || of == vocabulary::formation;
    // A rule that was taken over may speak of pieces that were not.
    if (std::ranges::count(known, word) > 0 || (namesPieces && !m_scenario.basedOn.empty()))
        return;
    report(unknownWord(place,
                       of == vocabulary::leader      ? "word.leader"_say
                       : of == vocabulary::army      ? "word.army"_say
                       : of == vocabulary::zone      ? "word.zone"_say
                       : of == vocabulary::group     ? "word.group"_say
                       : of == vocabulary::formation ? "word.formation"_say
                       : namesPieces                 ? "word.label"_say
                                                     : "word.other"_say,
                       word, known));
    // With no word near it, the piece is more likely absent than misspelt, and the rule just matches nothing.
    if (namesPieces && !nearest(word, known))
        m_problems.back().severity = Severity::Warning;
}

} // namespace acies
