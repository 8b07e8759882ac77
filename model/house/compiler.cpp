#include "model/house/compiler.h"

#include "model/house/survey.h"
#include "model/scenario/spelling.h"

namespace acies::house {
namespace {

std::uint64_t bitsOf(const Words& words, const Words& all) {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < all.size(); ++index)
        bits |= holds(words, all[index]) ? std::uint64_t{1} << index : 0;
    return bits;
}

/// The settings of a part that takes several; for any other, the entry itself.
const Settings& statedIn(const Settings& entry) {
    const auto* record = std::get_if<Settings>(&entry.entries().front().value);
    return record != nullptr ? *record : entry;
}

} // namespace

Compiler::Compiler(const Scenario& scenario, const Board& board, const Language& language, Meanings meanings,
                   Book& book, Problems& problems)
    : m_scenario(scenario),
      m_board(board),
      m_language(language),
      m_meanings(std::move(meanings)),
      m_book(book),
      m_problems(problems),
      m_changesTypes(states(scenario, Part::Become)),
      m_changesSides(states(scenario, Part::HandOver)),
      m_changesTerrain(states(scenario, Part::LayTerrain)) {}

void Compiler::add(RuleRef rule, const std::string& name, const std::vector<Settings>& clauses) {
    m_rule = rule;
    m_place = m_scenario.rules[rule.setting].place;
    if (clauses.empty())
        report(Severity::Warning, "house.does-nothing"_say);
    for (std::size_t index = 0; index < clauses.size(); ++index)
        addClause(withDefaults(clauses[index], m_language.clause()), name + '.' + std::to_string(index + 1));
}

void Compiler::finish() {
    for (std::vector<Standing>& changes : m_book.standing)
        std::ranges::stable_sort(changes, {}, &Standing::stage);
    Words known;
    for (const Name& name : m_book.names)
        if (!name.holders.empty())
            known.push_back(name.text);
    for (const auto& [index, holder, place] : m_readings) {
        const Name& name = m_book.names[index];
        if (name.holders.has(holder))
            continue;
        constexpr std::array keys{"house.no-counter"_say, "house.no-army-counter"_say, "house.no-marker"_say,
                                  "house.no-hex-marker"_say};
        m_problems.push_back({Severity::Error, place, keys[indexOf(holder)], {name.text}});
        if (const auto meant = nearest(name.text, known); meant && name.holders.empty())
            m_problems.back().hints = {*meant};
    }
}

void Compiler::addClause(Settings clause, const std::string& name) {
    const When when = named<When>(whenIds, clause.text("when")).value_or(When::Always);
    const Known known = knownIn(clause);
    for (const Setting& setting : clause.entries()) {
        const bool isForActions = setting.key == "actor" || setting.key == "during" || setting.key == "label";
        m_place = setting.key == "when" ? m_place : setting.place;
        if (isForActions ? when != When::Action : setting.key.starts_with("times") && when == When::Always)
            report(Severity::Error, "house.misplaced"_say, {setting.key});
    }
    if (clause.records("then").empty())
        report(Severity::Warning, "house.does-nothing"_say);
    // A free table's referee may name a card twice.
    if ((when == When::Action || when == When::Card) && !clause.has("times-a-turn"))
        clause.set({"times-a-turn", when == When::Card ? m_meanings.cardsATurn : 1});
    m_dice = mostDice;
    m_place = clause.has("then") ? clause.find("then")->place : m_place;
    Effect head{.rule = m_rule,
                .stated = clause,
                .army = party(clause.text("army")),
                .tests = tests(clause.records("if"), known)};
    if (clause.has("actor"))
        head.who = who(clause.record("actor"), known);
    if (clause.limit("times") || clause.limit("times-a-turn")) {
        head.name = nameOf(name, Name::Kind::Uses);
        nameOf(name, Name::Kind::UsesThisTurn);
    }
    if (when != When::Always)
        head.body = effects(clause.records("then"), known);
    const int index = append(std::move(head));
    if (when == When::Always) {
        for (const Settings& entry : clause.records("then"))
            addStanding(index, entry, known);
    } else if (when == When::Action) {
        m_book.actions.push_back(index);
    } else {
        int* link = &m_book.first[indexOf(when)];
        while (*link != Effect::none)
            link = &m_book.effects[*link].next;
        *link = index;
    }
}

void Compiler::addStanding(int clause, const Settings& entry, Known known) {
    const int index = effect(entry, known);
    const Effect& made = m_book.effects[index];
    if (!isStanding(made.part))
        return;
    std::vector<Standing>& changes = m_book.standing[indexOf(made.part)];
    const std::size_t before = changes.size();
    constexpr std::array stages{"to", "by", "at-least", "at-most"};
    for (std::size_t stage = 0; stage < stages.size(); ++stage)
        if (made.stated.has(stages[stage]))
            changes.push_back(
                {clause, index, static_cast<Standing::Stage>(stage), made.stated.number(stages[stage])});
    if (!made.stated.words("hit").empty() || !made.stated.words("miss").empty())
        changes.push_back({clause, index});
    for (const std::string& word : isPermission(made.part) ? entry.words(idOf(made.part)) : Words()) {
        const Act act = *named<Act>(actIds, word);
        changes.push_back({.clause = clause, .effect = index, .amount = static_cast<int>(act)});
        m_book.acts[indexOf(made.part) - indexOf(Part::Allow)].set(act);
    }
    if (changes.size() == before)
        report(Severity::Warning, "house.does-nothing"_say);
}

int Compiler::effects(const std::vector<Settings>& entries, Known known, int last) {
    const int dice = m_dice;
    int first = Effect::none;
    int previous = Effect::none;
    for (const Settings& entry : entries) {
        const int index = effect(entry, known);
        (previous == Effect::none ? first : m_book.effects[previous].next) = index;
        previous = index;
        known = knownAfter(m_book.effects[index].part, known);
    }
    if (previous != Effect::none)
        m_book.effects[previous].next = last;
    m_dice = dice;
    return first;
}

int Compiler::effect(const Settings& entry, Known known) {
    const Part part = enter(entry, known);
    const Settings& stated = statedIn(entry);
    Effect made{.part = part,
                .rule = m_rule,
                .stated = stated,
                .army = party(stated.text(part == Part::End ? "winner" : "army"))};
    addSubjects(made, known);
    if (part == Part::SetCounter || part == Part::SetMarker || part == Part::MarkHex) {
        made.name =
            nameOf(stated.text("name"), part == Part::SetCounter ? Name::Kind::Counter : Name::Kind::Marker);
        Name& name = m_book.names[made.name];
        name.rule = name.holders.empty() ? m_rule : name.rule;
        name.holders.set(part == Part::SetMarker ? Slot::Holder::Piece
                         : part == Part::MarkHex ? Slot::Holder::Hex
                         : stated.has("army")    ? Slot::Holder::Army
                                                 : Slot::Holder::Battle);
    }
    if (stated.text("kind") == "hill")
        report(Severity::Error, "house.misplaced"_say, {"hill"});
    if (stated.has("for-each"))
        made.forEach = test(stated.record("for-each"), known);
    if (part == Part::Roll)
        m_dice = made.forEach ? mostDice : stated.number("dice");
    made.tests = tests(stated.records(part == Part::Repeat ? "while" : "if"), known);
    const int again = part == Part::Repeat ? append({.part = Part::Again, .rule = m_rule}) : Effect::none;
    made.body = effects(stated.records("then"), knownInside(part, known), again);
    made.otherwise = effects(stated.records("else"), known);
    for (const Settings& option : stated.records("options"))
        made.options.push_back({option.text("label"), effects(option.records("then"), known)});
    const int index = append(std::move(made));
    if (again != Effect::none)
        m_book.effects[again].body = index;
    return index;
}

void Compiler::addSubjects(Effect& made, Known known) {
    const Part part = made.part;
    const Settings& stated = made.stated;
    if (part == Part::BringOn) {
        const Settings group{{"group", stated.text("group")},
                             {"state", Words{"waiting"}},
                             {"sorts", Words{"units", "leaders", "objects"}}};
        made.who = who(group, known);
        m_book.waiting.resize(made.who->named.size());
        for (std::size_t piece = 0; piece < made.who->named.size(); ++piece) {
            m_book.waiting[piece] = m_book.waiting[piece] || made.who->named[piece];
            if (made.who->named[piece] && !stated.has("where") &&
                !m_scenario.piece(static_cast<int>(piece))->at)
                return report(Severity::Error, "rule.nowhere-to-enter"_say, {std::string(ruleId.text())});
        }
    } else if (stated.has("who") || part == Part::Each || part == Part::Pick) {
        made.who = who(stated.record("who"), known);
    } else if (actsOnPieces(part) && !known.has(Fact::Piece)) {
        report(Severity::Error, "field.missing"_say, {"who"});
    }
    if (stated.has("where") || part == Part::EachHex || part == Part::PickHex || part == Part::Place)
        made.where = where(stated.record("where"), known);
    else if ((part == Part::MarkHex || part == Part::LayTerrain) && !known.has(Fact::Hex))
        report(Severity::Error, "field.missing"_say, {"where"});
}

int Compiler::append(Effect made) {
    m_book.effects.push_back(std::move(made));
    return static_cast<int>(m_book.effects.size()) - 1;
}

Tests Compiler::tests(const std::vector<Settings>& entries, Known known) {
    Tests made;
    for (const Settings& entry : entries)
        if (Test& one = made.emplace_back(test(entry, known)); isQuantity(one.part))
            bound(one, statedIn(entry), known);
    return made;
}

Test Compiler::test(const Settings& entry, Known known) {
    const Part part = enter(entry, known);
    const Settings& stated = statedIn(entry);
    const Words& words = entry.words(idOf(part));
    Test made{.part = part, .army = party(stated.text(part == Part::Playing ? "playing" : "army"))};
    m_book.readsStrength |= part == Part::Strength;
    switch (part) {
    case Part::Who:
    case Part::Against: made.who = who(stated, known); break;
    case Part::Pieces:
    case Part::Distance: made.who = who(stated.record("who"), known); break;
    case Part::Where: made.where = where(stated, known); break;
    case Part::Across:
        made.where = std::make_shared<Where>(fixedWhere(stated.record("between")));
        made.beyond = std::make_shared<Where>(fixedWhere(stated.record("and")));
        if (hexsidesOf(stated, m_scenario, m_board).empty())
            report(Severity::Warning, "house.no-hexside"_say);
        break;
    case Part::Rolling: made.members = bitsOf(words, m_language.dialect.rolls); break;
    case Part::Card: made.members = m_meanings.cards(words); break;
    case Part::Showed:
        made.members = bitsOf(stated.words("faces"), {faceIds.begin(), faceIds.end()});
        made.ownColour = holds(stated.words("faces"), "its-colour");
        if (made.ownColour)
            require(known, Fact::Piece, "its-colour");
        break;
    case Part::Counter:
        made.name = read(stated.text("name"), Name::Kind::Counter,
                         stated.has("army") ? Slot::Holder::Army : Slot::Holder::Battle);
        break;
    case Part::Marker:
    case Part::HexMarker:
        made.name = read(stated.text("name"), Name::Kind::Marker,
                         part == Part::Marker ? Slot::Holder::Piece : Slot::Holder::Hex);
        break;
    default: made.inner = tests(entry.records(idOf(part)), known);
    }
    if (((part == Part::Rolling || part == Part::Card || part == Part::Showed) && made.members == 0 &&
         !made.ownColour) ||
        (part == Part::Any && made.inner.empty()))
        report(Severity::Warning, "house.never"_say, {idOf(part)});
    return made;
}

void Compiler::bound(Test& made, const Settings& stated, Known known) {
    const bool isBare = !stated.has("at-least") && !stated.has("at-most") && !stated.has("more-than");
    made.least = stated.limit("at-least").value_or(!isBare ? made.least : made.part == Part::Alike ? 2 : 1);
    made.most = stated.limit("at-most").value_or(made.most);
    const bool countsDice = made.part == Part::Showed || made.part == Part::Alike;
    if (made.least > made.most || (countsDice && made.least > m_dice) ||
        (made.most < 0 && made.part != Part::Counter && made.part != Part::Die))
        report(Severity::Warning, "house.never"_say, {idOf(made.part)});
    if (stated.has("more-than"))
        made.inner = {test(stated.record("more-than"), known)};
}

int Compiler::nameOf(const std::string& text, Name::Kind kind) {
    const auto found = std::ranges::find_if(
        m_book.names, [&](const Name& name) { return name.kind == kind && normal(name.text) == normal(text); });
    const int index = static_cast<int>(found - m_book.names.begin());
    if (found == m_book.names.end())
        m_book.names.push_back({text, kind});
    return index;
}

int Compiler::read(const std::string& text, Name::Kind kind, Slot::Holder holder) {
    return m_readings.emplace_back(Reading{nameOf(text, kind), holder, m_place}).name;
}

Part Compiler::enter(const Settings& entry, Known known) {
    const Part part = *partOf(entry);
    m_place = entry.entries().front().place;
    if (!fits(part, known))
        report(Severity::Error,
               isCondition(part)  ? "house.unknown-here"_say
               : isStanding(part) ? "house.needs-always"_say
                                  : "house.needs-moment"_say,
               {idOf(part)});
    return part;
}

void Compiler::require(Known known, Fact fact, const std::string& word) {
    if (!known.has(fact))
        report(Severity::Error, "house.unknown-here"_say, {word});
}

void Compiler::report(Severity severity, Key key, std::vector<Problem::Argument> arguments) {
    if (m_rule.id == ruleId)
        m_problems.push_back({severity, m_place, key, std::move(arguments)});
}

} // namespace acies::house
