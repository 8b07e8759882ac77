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

Words wordsOf(const Field& field, const Scenario& scenario, const Catalogue& catalogue) {
    Words words = field.choices;
    if (!words.empty())
        return words;
    if (field.vocabulary == vocabulary::terrain) {
        words = catalogue.terrainKinds;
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
