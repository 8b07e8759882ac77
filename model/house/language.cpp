#include "model/house/language.h"

#include "model/play/faces.h"
#include "model/scenario/where.h"

namespace acies::house {
namespace {

using namespace field;

/// An army by its id, or by how it stands to the one whose moment it is.
Field party(const char* key = "army", const char* fallback = nullptr) {
    return open(word(key, vocabulary::army, {"own", "enemy"}, fallback));
}

Field amount(const char* key, std::optional<int> fallback = std::nullopt, int least = 0) {
    return number(key, fallback, least, 999);
}

Field nameOf(const char* usual) {
    Field made = text("name");
    made.fallback = std::string(usual);
    return made;
}

Field faceWords(const char* key, const Words& fallback = {}) {
    return words(key, "face", {faceIds.begin(), faceIds.end()}, fallback);
}

Field part(Part which, const Fields& fields) {
    return record(idOf(which), fields);
}

Fields joinedFields(Fields first, const Fields& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

} // namespace

Language::Language(Dialect itsDialect) : dialect(std::move(itsDialect)) {
    m_plainWho = spoken(pieceFields());
    const Field plainWho = recursive("of", Field::Type::Record, m_plainWho);
    m_who = joinedFields(m_plainWho,
                         {where("in"), record("within", {number("hexes", 1, 0, 99), plainWho}), who("except")});
    m_where = spoken(placeFields());
    m_quantities = spoken(quantities());

    m_conditions = {who(),
                    who("against"),
                    where(),
                    part(Part::Across,
                         {required(record("between", whereFields())), required(record("and", whereFields()))}),
                    words("rolling", "strike", dialect.rolls),
                    words("card", "card", dialect.cards),
                    party("playing", "own")};
    for (Field bounded : m_quantities) {
        bounded.fields =
            joinedFields(bounded.fields, {amount("at-least", std::nullopt, -999),
                                          amount("at-most", std::nullopt, -999), quantity("more-than")});
        m_conditions.push_back(std::move(bounded));
    }
    m_conditions = spoken(joinedFields(m_conditions, {tests("any"), tests("all"), tests("not")}));
    m_effects = spoken(joinedFields(lines(), deeds()));
    m_clause =
        spoken({word("when", "when", dialect.moments, "always"), word("army", vocabulary::army), who("actor"),
                word("during", "during", {duringIds.begin(), duringIds.end()}), text("label"),
                amount("times", std::nullopt, 1), optionalLimit("times-a-turn", 1, 99), tests("if"), body()});
}

RuleDeclaration Language::declaration() const {
    Fields parameters{recursive("clauses", Field::Type::Records, m_clause), text("text")};
    Words models = dialect.cards;
    // The words for several cards come last.
    models.erase(std::ranges::find(models, "initiative"), models.end());
    if (!models.empty())
        parameters.push_back(
            record("card", {word("like", "card", models), number("copies", std::nullopt, 1, 20)}));
    return {ruleId, "own", parameters};
}

Fields Language::spoken(Fields fields) const {
    std::erase_if(fields, [this](const Field& one) { return holds(dialect.lacks, one.key); });
    return fields;
}

Field Language::quantity(const char* key) const {
    return alternatives(recursive(key, Field::Type::Record, m_quantities));
}

Field Language::tests(const char* key) const {
    return alternatives(recursive(key, Field::Type::Records, m_conditions));
}

Field Language::body(const char* key) const {
    return alternatives(recursive(key, Field::Type::Records, m_effects));
}

Fields Language::pieceFields() const {
    return {party(),
            open(words("types", "unit", dialect.unitTypes)),
            word("the", "role", {"piece", "actor", "opponent"}),
            words("sorts", "sort", {"units", "leaders", "objects"}),
            words("leaders", vocabulary::leader),
            word("group", vocabulary::group),
            word("force", vocabulary::force),
            word("tag", vocabulary::tag),
            words("with", vocabulary::leader),
            words("near", vocabulary::leader),
            words("state", "state", dialect.statuses),
            text("marked")};
}

Fields Language::placeFields() const {
    return {hexes("hexes"),
            open(words("terrain", vocabulary::terrain, {"clear"})),
            word("zone", vocabulary::zone),
            word("the", "spot", {"hex", "beside", "ahead", "behind"}),
            words("section", "section", {"left", "centre", "right", "picked"}),
            party("baseline"),
            number("level", std::nullopt, 0, highestLevel),
            flag("empty", std::nullopt),
            recursive("holding", Field::Type::Record, m_plainWho),
            text("marked"),
            where("except")};
}

Fields Language::quantities() const {
    Field shown = faceWords("faces", {"flag"});
    shown.choices.emplace_back("its-colour");
    return {part(Part::Turn, {}),
            part(Part::Score, {party("army", "own")}),
            part(Part::Counter, {nameOf("count"), party()}),
            part(Part::Marker, {nameOf("marker")}),
            part(Part::HexMarker, {nameOf("marker")}),
            part(Part::Pieces, {who()}),
            part(Part::Showed, {shown}),
            part(Part::Alike, {}),
            part(Part::Die, {}),
            part(Part::Distance, {who()}),
            part(Part::Moved, {}),
            part(Part::Strength, {})};
}

Fields Language::lines() const {
    const Field by = amount("by", std::nullopt, -999);
    const Fields changes{by, amount("to"), amount("at-least"), amount("at-most"), quantity()};
    Fields made{part(Part::Dice, changes), part(Part::Modifier, {by, quantity()}),
                part(Part::Faces, {faceWords("hit"), faceWords("miss")})};
    for (std::size_t index = indexOf(Part::SwordsIgnored); index <= indexOf(Part::Worth); ++index)
        made.push_back(part(static_cast<Part>(index), changes));
    std::ranges::find(made, "range", &Field::key)->fields.push_back(number("dice", std::nullopt, 1, 9));
    for (const Part stance : {Part::Allow, Part::Forbid, Part::Require})
        if (const Words& acts = dialect.acts[indexOf(stance) - indexOf(Part::Allow)]; !acts.empty())
            made.push_back(words(idOf(stance), "act", acts));
    return made;
}

Fields Language::deeds() const {
    const Field own = party("army", "own");
    const Field by = amount("by", 1, -999);
    const Field count = amount("count", 1, 1);
    const Fields setting{by, amount("to", std::nullopt, -999), quantity()};
    const bool hasCards = !dialect.cards.empty();
    const Field ordered = flag("ordered");
    return {part(Part::Roll, hasCards ? Fields{number("dice", 1, 1, mostDice), own, quantity()} : Fields{own}),
            part(Part::Branch, {tests("if"), body(), body("else")}),
            part(Part::Repeat, {count, quantity(), tests("while"), body()}),
            part(Part::Each, {who(), body()}),
            part(Part::EachHex, {where(), body()}),
            part(Part::EachArmy, {body()}),
            part(Part::Pick, {who(), own, flag("optional")}),
            part(Part::PickHex, {where(), own, flag("optional")}),
            part(Part::PickSection, {own}),
            part(Part::Choose, {own, records("options", {required(text("label")), body()})}),
            part(Part::SetCounter, joinedFields({nameOf("count"), party()}, setting)),
            part(Part::SetMarker, joinedFields(joinedFields({nameOf("marker")}, setting), {who()})),
            part(Part::MarkHex, joinedFields(joinedFields({nameOf("marker")}, setting), {where()})),
            part(Part::Hit, {count, who(), quantity()}),
            part(Part::Heal, {count, who(), quantity()}),
            part(Part::Push, {count, flag("by-flags"), who(), quantity()}),
            part(Part::Place, {who(), where()}),
            part(Part::BringOn, joinedFields({required(word("group", vocabulary::group)), where()},
                                             hasCards ? Fields{ordered} : Fields())),
            part(Part::Remove, {who()}),
            part(Part::Eliminate, {who()}),
            part(Part::HandOver, {party("army", "enemy"), who()}),
            part(Part::Become, {required(word("type", vocabulary::unitType)), who()}),
            part(Part::LayTerrain, {open(word("kind", vocabulary::terrain, {"clear"}, "clear")), where()}),
            part(Part::Award, {own, by, quantity()}),
            part(Part::Hand, joinedFields({own}, setting)),
            part(Part::Order, {who()}),
            part(Part::Halt, {who()}),
            part(Part::SkipCard, {}),
            part(Part::End, {party("winner"), flag("by-score")}),
            text(idOf(Part::Say))};
}

} // namespace acies::house
