// The kinds of special rule that are just a case of a house rule's parts. Each gives the clauses that its
// parameters stand for.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients {
namespace {

using Entries = std::vector<Settings>;

Settings part(const char* key, Value value) {
    return {{key, std::move(value)}};
}

Settings line(const char* key, const char* stage, int amount) {
    return part(key, part(stage, amount));
}

Settings always(Entries conditions, Entries lines) {
    return {{"if", std::move(conditions)}, {"then", std::move(lines)}};
}

Settings whoIs(const RuleSource& source, const char* key = "who") {
    return part(key, source.parameters.record(key));
}

void barredHexes(RuleSource& source) {
    source.addClauses({always(
        {whoIs(source), whoIs(source, "where")},
        {part("forbid", source.flag("battles-too") ? Words{"enter", "attack", "fire"} : Words{"enter"})})});
}

void elite(RuleSource& source) {
    const Settings inCloseCombat = part("rolling", Words{"attack", "battle-back", "first-strike"});
    const Settings unlessFiredAt = part("not", Entries{part("rolling", Words{"fire"})});
    source.addClauses(
        {always({whoIs(source), unlessFiredAt},
                {line("swords-ignored", "by", source.number("swords-ignored"))}),
         always({whoIs(source)}, {line("flags-ignored", "by", source.number("flags-ignored"))}),
         always({whoIs(source), inCloseCombat},
                {part("faces", part("hit", source.flag("helmets-hit") ? Words{"helmet"} : Words()))})});
}

void extraDice(RuleSource& source) {
    Settings against = source.parameters.record("against");
    against.set({"sorts", Words{"units", "leaders"}});
    source.addClauses(
        {always({part("rolling", source.parameters.words("when")), whoIs(source), part("against", against)},
                {line("dice", "by", source.number("dice"))})});
}

void extraMove(RuleSource& source) {
    const int hexes = source.number("hexes");
    source.addClauses({always({whoIs(source)},
                              {line("move", "at-least", hexes),
                               line("move-and-attack", "at-least", source.flag("may-attack") ? hexes : 0)})});
}

void leaderBanners(RuleSource& source) {
    for (const PieceId leader : source.leaders().ids)
        source.stipulate("worth of " + std::to_string(leader.index()),
                         std::to_string(source.number("banners")));
    const Settings leaders{{"sorts", Words{"leaders"}}, {"leaders", source.parameters.words("leaders")}};
    source.addClauses({always({part("who", leaders)}, {line("worth", "to", source.number("banners"))})});
}

/// unit.marian and unit.julian
void legions(RuleSource& source) {
    source.stipulateFor(source.who(), "range", 2);
    Entries lines{part("range", Settings{{"to", 2}, {"dice", 1}})};
    if (source.parameters.text("drill") == "julian")
        lines.push_back(line("move", "at-least", 2));
    source.addClauses({always({whoIs(source)}, lines)});
}

void mayEvade(RuleSource& source) {
    source.addClauses({always({whoIs(source), whoIs(source, "against")}, {part("allow", Words{"evade"})})});
}

void missiles(RuleSource& source) {
    source.stipulateFor(source.who(), "range", source.number("range"));
    Settings range{{"to", source.number("range")}};
    if (const Setting* dice = source.parameters.find("dice"))
        range.set(*dice);
    source.addClauses({always({whoIs(source)}, {part("range", range)})});
}

void retreatDistance(RuleSource& source) {
    source.stipulateFor(source.who(), "retreat", source.number("hexes"));
    source.addClauses({always({whoIs(source)}, {line("retreat", "to", source.number("hexes"))})});
}

} // namespace

std::vector<RuleKind> kindsFromParts() {
    using field::flag, field::number, selector::who;
    return {
        {{"barred-hexes"_rule,
          "movement",
          {who(), field::required(selector::where()), flag("battles-too", true)}},
         barredHexes},
        {{"elite"_rule,
          "units",
          {who(), flag("helmets-hit"), number("swords-ignored", 0, 0, 9), number("flags-ignored", 1, 0, 9)}},
         elite},
        RuleKind{{"extra-dice"_rule,
                  "combat",
                  {who(), selector::when({"attack", "battle-back", "first-strike"}), who({}, "against"),
                   number("dice", 1, -5, 5)}},
                 extraDice}
            .reading(Reads::AnyCard),
        {{"extra-move"_rule, "movement", {who(), number("hexes", 2, 1, 9), flag("may-attack", true)}},
         extraMove},
        {{"leader-banners"_rule, "victory", {selector::leaders(), number("banners", 2, 0, 99)}}, leaderBanners},
        {{"legions"_rule,
          "units",
          {who({"medium-infantry", "heavy-infantry"}),
           field::word("drill", "drill", {"marian", "julian"}, "marian")}},
         legions},
        {{"may-evade"_rule, "combat", {who(), who({}, "against")}}, mayEvade},
        {{"missiles"_rule,
          "combat",
          {who(), number("range", 2, 2, longestRange), number("dice", std::nullopt, 1, 9)}},
         missiles},
        {{"retreat-distance"_rule, "combat", {who(), number("hexes", 2, 1, 9)}}, retreatDistance}};
}

} // namespace acies::ancients
