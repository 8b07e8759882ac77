#include "model/gboh/special/rule_kinds.h"

#include "model/gboh/pieces/catalogue.h"
#include "model/house/language.h"
#include "model/house/survey.h"
#include "model/scenario/where.h"
#include <algorithm>

namespace acies::gboh {
namespace {

using Entries = std::vector<Settings>;

bool isOn(const Scenario& scenario, std::string_view kind, const std::string& army = {}) {
    return std::ranges::any_of(scenario.rules, [&](const RuleSetting& rule) {
        const std::string& named = rule.parameters.text("army");
        return rule.enabled && rule.kind == kind && (named.empty() || named == army);
    });
}

Settings entry(const char* key, Value value) {
    return {{key, std::move(value)}};
}

Entries noteClauses(const Settings& parameters) {
    if (parameters.text("shown") == "never")
        return {};
    Settings clause{{"when", parameters.text("shown")},
                    {"then", Entries{entry("say", parameters.text("text"))}}};
    if (const auto turn = parameters.limit("on-turn"); turn && parameters.text("shown") != "battle-start")
        clause.set({"if", Entries{entry("turn", Settings{{"at-least", *turn}, {"at-most", *turn}})}});
    return {clause};
}

Entries reinforcementClauses(const Settings& parameters, const Scenario& scenario) {
    const std::string& group = parameters.text("group");
    Settings entering{{"group", group}};
    if (!parameters.record("where").empty())
        entering.set({"where", parameters.record("where")});
    Entries effects{entry("bring-on", entering)};
    if (const auto highest = parameters.limit("on-a-roll")) {
        const Settings branch{{"if", Entries{entry("die", entry("at-most", *highest))}}, {"then", effects}};
        effects = {entry("roll", Settings()), entry("branch", branch)};
    }
    const Settings waiting{{"group", group}, {"state", Words{"waiting"}}, {"sorts", Words{"units", "leaders"}}};
    Settings clause{{"when", std::string("turn-start")},
                    {"if", Entries{entry("turn", entry("at-least", parameters.number("from-turn"))),
                                   entry("pieces", entry("who", waiting))}},
                    {"then", effects}};
    for (const Army& army : scenario.armies)
        if (std::ranges::count(army.groups, group, &Group::id) > 0)
            clause.set({"army", army.id});
    return {clause};
}

/// It ends as a turn starts, so that the last turn's withdrawal check comes first.
Entries turnLimitClauses(const Settings& parameters) {
    return {{{"when", std::string("turn-start")},
             {"if", Entries{entry("turn", entry("at-least", parameters.number("turns") + 1))}},
             {"then", Entries{entry("end", entry("by-score", true))}}}};
}

} // namespace

std::vector<RuleDeclaration> ruleKinds() {
    using namespace field;
    const Fields forArmy{word("army", vocabulary::army)};
    return {houseLanguage().declaration(),
            {"independent-subordinates"_rule, "leaders", forArmy},
            {"elephant-command"_rule, "leaders", forArmy},
            {"engaged"_rule, "combat"},
            {"pursuit-ratings"_rule, "combat"},
            {"double-depth"_rule, "movement", forArmy},
            {"triarii-doctrine"_rule, "movement", forArmy},
            {"reinforcements"_rule,
             "movement",
             {required(word("group", vocabulary::group)), number("from-turn", 1, 1, 998),
              number("on-a-roll", std::nullopt, 0, 8), record("where", whereFields())}},
            {"turn-limit"_rule, "victory", {number("turns", 12, 1, 998)}},
            {"note"_rule,
             "notes",
             {required(text("text")),
              word("shown", "moment", {"battle-start", "turn-start", "turn-end", "never"}, "battle-start"),
              number("on-turn", std::nullopt, 1, 998)}}};
}

std::optional<Entries> clausesOf(const RuleSetting& rule, const Scenario& scenario) {
    if (rule.kind == house::ruleId.text())
        return rule.parameters.records("clauses");
    const Settings parameters = withDefaults(rule.parameters, catalogue().rule(rule.kind)->parameters);
    const Entries clauses = rule.kind == "note"             ? noteClauses(parameters)
                            : rule.kind == "reinforcements" ? reinforcementClauses(parameters, scenario)
                            : rule.kind == "turn-limit"     ? turnLimitClauses(parameters)
                                                            : Entries();
    return clauses.empty() ? std::nullopt : std::optional(clauses);
}

bool arrivesLater(const Scenario& scenario, const Piece& piece) {
    const std::string& group = piece.details.text("group");
    return house::isBroughtOn(scenario, piece) ||
           std::ranges::any_of(scenario.rules, [&group](const RuleSetting& rule) {
               return rule.enabled && rule.kind == "reinforcements" && !group.empty() &&
                      rule.parameters.text("group") == group;
           });
}

BookRules::BookRules(const Scenario& scenario)
    : engaged(isOn(scenario, "engaged")), pursuitRatings(isOn(scenario, "pursuit-ratings")) {
    for (const std::size_t side : {0U, 1U}) {
        const std::string& army = scenario.armies[side].id;
        elephantCommand[side] = isOn(scenario, "elephant-command", army);
        doubleDepth[side] = isOn(scenario, "double-depth", army);
        triariiDoctrine[side] = isOn(scenario, "triarii-doctrine", army);
        independentSubordinates[side] = isOn(scenario, "independent-subordinates", army);
    }
}

} // namespace acies::gboh
