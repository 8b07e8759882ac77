#include "model/files/exchange/conversion.h"

#include "model/files/scenario/places.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

namespace acies::files {

Imported checked(Scenario scenario, Problems problems) {
    // The rest was read from the scenario's own file, not from the one that has arrived.
    Scenario placeless = scenario;
    placeAllButPieces(placeless, {});
    std::ranges::copy(catalogueOf(scenario).validate(placeless), std::back_inserter(problems));
    sortByPlace(problems);
    return {std::move(scenario), std::move(problems)};
}

void forgetPlaces(Army& army) {
    for (auto* pieces : {&army.units, &army.leaders})
        for (Piece& piece : *pieces)
            piece.place = {};
}

void addLeftBehind(Problems& problems, Key sentence, const Words& keys) {
    std::string list;
    for (const std::string& key : keys)
        list += (list.empty() ? "" : ", ") + key;
    if (!keys.empty())
        problems.push_back({Severity::Warning, {}, sentence, {list}});
}

Words keysBeyondMapAndArmies(const Scenario& scenario) {
    Words keys;
    for (const ScenarioText& text : scenarioTexts)
        if (!(scenario.*text.member).empty())
            keys.emplace_back(text.key);
    for (const auto& [key, isEmpty] :
         {std::pair("ruleset", scenario.ruleset.empty()), std::pair("zones", scenario.zones.empty()),
          std::pair("unit-types", scenario.unitTypes.empty()), std::pair("settings", scenario.settings.empty()),
          std::pair("rules", scenario.rules.empty()), std::pair("translations", scenario.translations.empty())})
        if (!isEmpty)
            keys.emplace_back(key);
    return keys;
}

} // namespace acies::files
