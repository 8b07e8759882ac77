#include "model/ancients/pieces/catalogue.h"

#include "model/ancients/pieces/own_units.h"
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

    made.armyFields = {number("command", 5, 1, mostCommand), limit("banners", 6, 1, mostBanners), flag("first"),
                       text("block-set")};
    made.groupFields = {text("name"), record("set-up", whereFields()), number("order", 1, 1, 99)};
    const Fields belonging{text("force"), text("tag"), word("group", vocabulary::group)};
    made.unitFields = {number("blocks", std::nullopt, 1, mostBlocks),
                       number("start-blocks", std::nullopt, 1, mostBlocks), number("moved", 0, 0, mostMoved),
                       words("status", "status", {"refuge", "pilum-spent", "battled"})};
    made.unitFields.insert(made.unitFields.end(), belonging.begin(), belonging.end());
    made.leaderFields = belonging;
    made.leaderFields.push_back(open(words("starts-with", "unit", standardUnits().words())));
    made.unitTypeFields = ownUnitFields();
    made.settingFields = {word("advance-from-ford", "ford-advance", {"always", "if-unmoved"}, "always")};
    for (const RuleKind& kind : ruleKinds())
        made.rules.push_back(kind.declaration);
    return made;
}

} // namespace

const std::vector<RuleKind>& ruleKinds() {
    static const std::vector<RuleKind> kinds = [] {
        std::vector<RuleKind> all = kindsInCode();
        std::ranges::copy(kindsFromParts(), std::back_inserter(all));
        std::ranges::sort(all, {}, [](const RuleKind& kind) { return kind.declaration.id.text(); });
        return all;
    }();
    return kinds;
}

const RuleKind* ruleKind(std::string_view id) {
    const auto found =
        std::ranges::find(ruleKinds(), id, [](const RuleKind& kind) { return kind.declaration.id.text(); });
    return found == ruleKinds().end() ? nullptr : &*found;
}

const Catalogue& catalogue() {
    static const Catalogue made = makeCatalogue();
    return made;
}

int startBlocks(const Scenario& scenario, const Piece& unit) {
    const auto figures = figuresOf(scenario, unit.type);
    return unit.details.limit("start-blocks").value_or(figures ? figures->blocks : 1);
}

int blocksNow(const Scenario& scenario, const Piece& unit) {
    return unit.details.limit("blocks").value_or(startBlocks(scenario, unit));
}

} // namespace acies::ancients
