#include "model/files/scenario/scenario_texts.h"

#include "model/base/lists.h"
#include "model/scenario/spelling.h"

#include <functional>

namespace acies::files {
namespace {

/// Visits every name and short text that may be translated.
void forEachName(Scenario& scenario, const std::function<void(std::string&)>& rename) {
    const auto renameIn = [&rename](Settings& settings, const char* key) {
        if (std::string text = settings.text(key); !text.empty()) {
            rename(text);
            settings.set({key, text});
        }
    };
    if (Settings before = scenario.settings.record("pre-game"); !before.empty()) {
        for (const Setting& text : scenario.settings.record("pre-game").entries())
            renameIn(before, text.key.c_str());
        scenario.settings.set({"pre-game", before});
    }
    for (auto& [hex, ground] : scenario.map.ground)
        rename(ground.label);
    for (Army& army : scenario.armies) {
        rename(army.name);
        for (Group& group : army.groups)
            renameIn(group.details, "name");
        for (Piece& unit : army.units)
            rename(unit.name);
    }
    for (OwnUnitType& type : scenario.unitTypes)
        renameIn(type.details, "name");
    for (RuleSetting& rule : scenario.rules) {
        rename(rule.name);
        rename(rule.flavour);
        renameIn(rule.parameters, "text");
    }
}

} // namespace

Words scenarioTextKeys() {
    Words keys;
    for (const ScenarioText& text : scenarioTexts)
        keys.emplace_back(text.key);
    return keys;
}

void readTexts(Reading& reading, const Node& root, Scenario& scenario) {
    for (const ScenarioText& text : scenarioTexts)
        scenario.*text.member = reading.text(root.find(text.key)).value_or("");
    Words keys = scenarioTextKeys();
    keys.emplace_back("names");
    for (const Node& entry : reading.entries(root.find("translations"))) {
        if (!reading.record(&entry, keys))
            continue;
        // A key of dashes alone has no normal form, and an empty key could not be written back.
        const std::string language = normal(entry.key);
        Translation& translation = scenario.translations[language.empty() ? entry.key : language];
        for (const ScenarioText& text : scenarioTexts)
            if (const std::string words = reading.text(entry.find(text.key)).value_or(""); !words.empty())
                translation.texts[text.key] = words;
        for (const Node& name : reading.entries(entry.find("names")))
            if (const std::string words = reading.text(&name).value_or(""); !words.empty())
                translation.names[name.key] = words;
    }
    std::erase_if(scenario.translations, [](const auto& one) { return one.second == Translation(); });
}

Words namesToTranslate(Scenario scenario) {
    Words names;
    forEachName(scenario, [&names](const std::string& name) {
        if (!name.empty() && !holds(names, name))
            names.push_back(name);
    });
    return names;
}

Scenario translated(Scenario scenario, const std::string& language) {
    const auto found = scenario.translations.find(language);
    if (found == scenario.translations.end())
        return scenario;
    const Translation& translation = found->second;
    for (const ScenarioText& text : scenarioTexts)
        if (const auto own = translation.texts.find(text.key); own != translation.texts.end())
            scenario.*text.member = own->second;
    forEachName(scenario, [&translation](std::string& name) {
        if (const auto own = translation.names.find(name); own != translation.names.end())
            name = own->second;
    });
    return scenario;
}

} // namespace acies::files
