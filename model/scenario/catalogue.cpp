#include "model/scenario/catalogue.h"

namespace acies {
namespace {

void addOnce(Words& words, const std::string& word) {
    if (!word.empty() && !holds(words, word))
        words.push_back(word);
}

void addFromArmy(Words& words, std::string_view wanted, const Army& army) {
    if (wanted == vocabulary::army)
        addOnce(words, army.id);
    if (wanted == vocabulary::leader)
        for (const Piece& leader : army.leaders)
            addOnce(words, leader.name);
    if (wanted == vocabulary::group)
        for (const Group& group : army.groups)
            addOnce(words, group.id);
    if (wanted == vocabulary::formation)
        for (const Settings& formation : army.council.records("formations"))
            addOnce(words, formation.text("name"));
    if (wanted == vocabulary::force || wanted == vocabulary::tag)
        for (const auto* pieces : {&army.units, &army.leaders})
            for (const Piece& piece : *pieces)
                addOnce(words, piece.details.text(wanted));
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
            addOnce(words, own.id);
    }
    if (field.vocabulary == vocabulary::zone)
        for (const Zone& zone : scenario.zones)
            addOnce(words, zone.id);
    for (const Army& army : scenario.armies)
        addFromArmy(words, field.vocabulary, army);
    return words;
}

} // namespace acies
