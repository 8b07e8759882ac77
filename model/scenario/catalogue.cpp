#include "model/scenario/catalogue.h"

#include <unordered_set>

namespace acies {
namespace {

void addFromArmy(Words& words, std::string_view wanted, const Army& army) {
    if (wanted == vocabulary::army)
        words.push_back(army.id);
    if (wanted == vocabulary::leader)
        for (const Piece& leader : army.leaders)
            words.push_back(leader.name);
    if (wanted == vocabulary::group)
        for (const Group& group : army.groups)
            words.push_back(group.id);
    if (wanted == vocabulary::formation)
        for (const Settings& formation : army.council.records("formations"))
            words.push_back(formation.text("name"));
    if (wanted == vocabulary::force || wanted == vocabulary::tag)
        for (const auto* pieces : {&army.units, &army.leaders})
            for (const Piece& piece : *pieces)
                words.push_back(piece.details.text(wanted));
}

} // namespace

const RuleDeclaration* Catalogue::rule(std::string_view id) const {
    const auto found = std::ranges::find_if(rules, [id](const auto& one) { return one.id.text() == id; });
    return found == rules.end() ? nullptr : &*found;
}

std::vector<UnitTypeName> unitTypesOf(const Scenario& scenario, const Catalogue& catalogue) {
    std::vector<UnitTypeName> types = catalogue.unitTypes;
    for (const OwnUnitType& own : scenario.unitTypes)
        types.push_back({own.id, own.id});
    return types;
}

Words wordsOf(const Field& field, const Scenario& scenario, const Catalogue& catalogue) {
    Words words = field.choices;
    if (!words.empty() && !field.isOpen)
        return words;
    if (field.vocabulary == vocabulary::unit || field.vocabulary == vocabulary::unitType)
        for (const UnitTypeName& type : unitTypesOf(scenario, catalogue))
            words.push_back(type.id);
    if (field.vocabulary == vocabulary::terrain) {
        std::ranges::copy(catalogue.terrainKinds, std::back_inserter(words));
        for (const OwnTerrain& own : catalogue.ownTerrain(scenario))
            words.push_back(own.id);
    }
    if (field.vocabulary == vocabulary::zone)
        for (const Zone& zone : scenario.zones)
            words.push_back(zone.id);
    for (const Army& army : scenario.armies)
        addFromArmy(words, field.vocabulary, army);
    std::unordered_set<std::string> seen{""};
    std::erase_if(words, [&seen](const std::string& word) { return !seen.insert(word).second; });
    return words;
}

} // namespace acies
