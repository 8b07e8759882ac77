#include "model/ancients/catalogue.h"

#include "model/ancients/rule_kind.h"
#include "model/ancients/terrain.h"
#include "model/ancients/validation.h"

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
    for (const UnitFigures& figures : unitTable())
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
    made.leaderFields.push_back(words("starts-with", "unit", unitWords()));
    made.settingFields = {word("advance-from-ford", "ford-advance", {"always", "if-unmoved"}, "always")};
    for (const RuleKind& kind : ruleKinds())
        made.rules.push_back(kind.declaration);
    return made;
}

} // namespace

const Catalogue& catalogue() {
    static const Catalogue made = makeCatalogue();
    return made;
}

int startBlocks(const Piece& unit) {
    const auto type = unitTypeNamed(unit.type);
    return unit.details.limit("start-blocks").value_or(type ? figuresOf(*type).blocks : 1);
}

int blocksNow(const Piece& unit) {
    return unit.details.limit("blocks").value_or(startBlocks(unit));
}

} // namespace acies::ancients
