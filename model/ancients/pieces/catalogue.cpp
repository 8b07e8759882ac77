#include "model/ancients/pieces/catalogue.h"

#include "model/ancients/pieces/terrain.h"
#include "model/ancients/pieces/validation.h"
#include "model/ancients/special/rule_kind.h"

namespace acies::ancients {
namespace {

std::vector<OwnTerrain> ownTerrain(const Scenario& scenario) {
    std::vector<OwnTerrain> kinds;
    for (const RuleSetting& rule : scenario.rules)
        if (rule.kind == "own-terrain" && !rule.parameters.text("kind").empty())
            kinds.push_back({rule.parameters.text("kind"), rule.name, rule.parameters.text("like")});
    return kinds;
}

Catalogue makeCatalogue() {
    using namespace field;
    Catalogue made{.system = "ancients",
                   .terrainKinds = {"hill"},
                   .ownTerrain = ownTerrain,
                   .edges = {"bottom", "top"},
                   .validate = validate};
    for (const UnitFigures& figures : standardUnits())
        if (groups::units.has(figures))
            made.unitTypes.push_back({figures.id, figures.code});
    for (const Terrain& terrain : std::span(baseTerrain()).subspan(1))
        made.terrainKinds.push_back(terrain.id);

    made.armyFields = {number("command", 5, 1, 20), limit("banners", 6, 1, 999), flag("first"),
                       text("block-set")};
    made.groupFields = {text("name"), record("set-up", whereFields()), number("order", 1, 1, 99)};
    const Fields belonging{text("force"), text("tag"), word("group", vocabulary::group)};
    made.unitFields = {number("blocks", std::nullopt, 1, mostBlocks),
                       number("start-blocks", std::nullopt, 1, mostBlocks), number("moved", 0, 0, mostMoved),
                       words("status", "status", {"refuge", "pilum-spent", "battled"})};
    made.unitFields.insert(made.unitFields.end(), belonging.begin(), belonging.end());
    made.leaderFields = belonging;
    made.leaderFields.push_back(words("starts-with", "unit", standardUnits().words()));
    made.settingFields = {word("advance-from-ford", "ford-advance", {"always", "if-unmoved"}, "always")};
    for (const RuleKind& kind : ruleKinds())
        made.rules.push_back(kind.declaration);
    return made;
}

} // namespace

const RuleKind* ruleKind(std::string_view id) {
    const auto found =
        std::ranges::find(ruleKinds(), id, [](const RuleKind& kind) { return kind.declaration.id.text(); });
    return found == ruleKinds().end() ? nullptr : &*found;
}

const Catalogue& catalogue() {
    static const Catalogue made = makeCatalogue();
    return made;
}

int startBlocks(const Piece& unit) {
    const auto type = standardUnits().named(unit.type);
    return unit.details.limit("start-blocks").value_or(type ? standardUnits()[*type].blocks : 1);
}

int blocksNow(const Piece& unit) {
    return unit.details.limit("blocks").value_or(startBlocks(unit));
}

} // namespace acies::ancients
