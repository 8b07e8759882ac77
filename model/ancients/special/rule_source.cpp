#include "model/ancients/special/rule_source.h"

#include "model/ancients/pieces/catalogue.h"

namespace acies::ancients {

std::vector<Cell> Where::cells() const {
    std::vector<Cell> found;
    for (int index = 0; index < std::ssize(m_cells); ++index)
        if (m_cells[index])
            found.emplace_back(index);
    return found;
}

bool Leaders::anyOnBoard(const Table& table, Side side) const {
    return std::ranges::any_of(ids, [&](PieceId id) { return table.onBoard(id) && table[id].side == side; });
}

bool Who::has(const Table& table, PieceId unit) const {
    return !table[unit].isLeader() && !table[unit].isObject && hasPiece(table, unit);
}

bool Who::hasPiece(const Table& table, PieceId piece) const {
    const PieceState& state = table[piece];
    if (!armies.has(state.side) || (state.isLeader() ? types != groups::units : !table.is(piece, types)) ||
        (state.isObject && !types.named.has(state.type)))
        return false;
    const Roster& facts = table.rules.facts(piece);
    const auto within = [&](const Leaders& leaders, int reach) {
        return !leaders.stated || std::ranges::any_of(leaders.ids, [&](PieceId leader) {
            return state.at && table.onBoard(leader) && table.distance(leader, piece) <= reach &&
                   table.helps(leader, piece);
        });
    };
    return (force.empty() || force == facts.force) && (tag.empty() || tag == facts.tag) &&
           (group.empty() || group == facts.group) && within(with, 0) && within(near, 1) &&
           (!in || in->has(state.at));
}

RuleSource::RuleSource(Rules& itsRules, house::Compiler& compiler, const RuleDeclaration& declaration,
                       int index, std::string name)
    : rules(itsRules),
      parameters(withDefaults(rules.scenario.rules[index].parameters, declaration.parameters)),
      setting(rules.scenario.rules[index]),
      m_compiler(compiler),
      m_rule(declaration.id, index),
      m_name(std::move(name)) {}

Armies RuleSource::armiesIn(const Settings& record) const {
    const std::string& id = record.text("army");
    const bool isFirst = id == rules.scenario.armies[0].id;
    const bool isSecond = id == rules.scenario.armies[1].id;
    return {{isFirst || !isSecond, isSecond || !isFirst}};
}

Side RuleSource::army(std::string_view key) const {
    for (const Side side : bothSides)
        if (rules.scenario.armies[side.index()].id == parameters.text(key))
            return side;
    return {};
}

Who RuleSource::whoOf(const Settings& record) const {
    Who made{.armies = armiesIn(record),
             .force = record.text("force"),
             .tag = record.text("tag"),
             .group = record.text("group"),
             .with = leadersNamed(record.words("with")),
             .near = leadersNamed(record.words("near"))};
    if (!record.words("types").empty())
        made.types = rules.unitTypes.allNamed(record.words("types"));
    if (!record.record("in").empty())
        made.in = Where(cellsWhere(record.record("in"), rules));
    return made;
}

Leaders RuleSource::leadersNamed(const Words& names) const {
    Leaders made{.stated = !names.empty()};
    for (int index = 0; index < std::ssize(rules.roster); ++index)
        if (rules.start.pieces[index].isLeader() && std::ranges::count(names, rules.roster[index].name) > 0)
            made.ids.emplace_back(index);
    return made;
}

Where RuleSource::where(std::string_view key) const {
    return Where(cellsWhere(parameters.record(key), rules));
}

StrikeKinds RuleSource::when() const {
    StrikeKinds kinds;
    for (std::size_t index = 0; index < strikeIds.size(); ++index)
        kinds.set(static_cast<Strike::Kind>(index),
                  std::ranges::count(parameters.words("when"), strikeIds[index]) > 0);
    return kinds;
}

Counter RuleSource::counter(const std::string& name, int slots) {
    const Counter made(static_cast<int>(rules.memoryNames.size()));
    for (int slot = 1; slot <= slots; ++slot)
        rules.memoryNames.push_back(m_name + '.' + name + (slots > 1 ? '.' + std::to_string(slot) : ""));
    return made;
}

void RuleSource::stipulate(const std::string& matter, const std::string& value) {
    const auto& [earlier, index] = rules.stipulations.try_emplace(matter, value, m_rule.setting).first->second;
    if (earlier == value || m_contradicts)
        return;
    m_contradicts = true;
    const auto [first, second] = std::minmax(index, m_rule.setting);
    const RuleSetting& one = rules.scenario.rules[first];
    const RuleSetting& another = rules.scenario.rules[second];
    rules.problems.push_back(
        {Severity::Error, another.place, "rule.contradicts"_say, {another.kind, one.kind, one.place.line}});
}

void RuleSource::stipulateFor(const Who& who, const std::string& matter, int value) {
    const Table table(rules, rules.start);
    for (const PieceId unit : table.pieces())
        if (who.has(table, unit))
            stipulate(matter + std::to_string(unit.index()), std::to_string(value));
}

void RuleSource::complain(Key key, Severity severity) {
    rules.problems.push_back({severity, setting.place, key, {setting.kind}});
}

bool RuleSource::afterMission() {
    const auto isMission = [](const RuleSetting& one) { return one.kind == "mission" && one.enabled; };
    if (flag("after-mission") && std::ranges::none_of(rules.scenario.rules, isMission))
        complain("rule.needs-mission"_say, Severity::Warning);
    return flag("after-mission");
}

Cards RuleSource::cards(std::string_view key) {
    const Cards named =
        allCards().allNamed(parameters.words(key)) | rules.cards.allNamed(parameters.words(key));
    const auto isHeld = [&](const CardFigures& card) {
        return named.has(card.card) && (card.copies > 0 || (card.card == Card::Initiative && rules.epic));
    };
    if (!named.empty() && std::ranges::none_of(rules.cards, isHeld))
        complain("rule.cards-not-in-deck"_say, Severity::Warning);
    return named;
}

Refusal whyNotUnder(const Table& table, RuleRef rule, Cards cards, PieceId piece) {
    const Cards acting = table.cardsOn(piece);
    // In Epic another section's card says nothing of one that has not been named.
    const bool isUnnamed = acting.empty() || (table.rules.epic && !piece && !table.inHand().generals.empty());
    if (cards.empty() || !(cards & acting).empty() || (isUnnamed && !table.isStrict()))
        return std::nullopt;
    return table.event(rule, "refuse.wrong-card"_say, (piece ? table.playOf(piece) : table.inHand()).acting);
}

Refusal whyNotYet(const Table& table, RuleRef rule, int fromTurn) {
    if (table.turn().phase != Phase::Card || table.turn().hasCard())
        return table.event(rule, "refuse.after-card"_say);
    if (table.army(table.turn().side).turns < fromTurn)
        return table.event(rule, "refuse.too-early"_say, table.turn().side, fromTurn);
    return std::nullopt;
}

std::vector<bool> cellsWhere(const Settings& where, const Rules& rules) {
    std::vector<bool> cells(rules.board.size());
    for (const Hex hex : hexesWhere(where, rules.scenario, rules.board))
        cells[rules.board.cell(hex).index()] = true;
    return cells;
}

namespace selector {

Field who(const Words& types, const char* key) {
    return field::record(key,
                         {army(), selector::types("types", types), field::word("force", vocabulary::force),
                          field::word("tag", vocabulary::tag), field::word("group", vocabulary::group),
                          leaders("with"), leaders("near"), where("in")},
                         types.empty() ? Settings() : Settings{{"types", types}});
}

Field army(const char* key) {
    return field::word(key, vocabulary::army);
}

Field leaders(const char* key) {
    return field::words(key, vocabulary::leader);
}

Field where(const char* key) {
    return field::record(key, whereFields());
}

Field when(const Words& fallback) {
    return field::words("when", "strike", {"fire", "attack", "battle-back", "first-strike"}, fallback);
}

Field cards(const Words& fallback, const char* key) {
    return field::words(key, "card", allCards().words(), fallback);
}

Field types(const char* key, const Words& fallback) {
    return field::open(field::words(key, "unit", standardUnits().words(), fallback));
}

Field turn(const char* key, std::optional<int> fallback) {
    return field::number(key, fallback, 1, 999);
}

} // namespace selector
} // namespace acies::ancients
