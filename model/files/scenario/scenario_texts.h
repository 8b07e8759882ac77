// The texts at the head of a scenario, and an author's translations of them.
#pragma once

#include "model/files/yaml/reading.h"
#include "model/scenario/scenario.h"

namespace acies::files {

struct ScenarioText {
    const char* key;
    std::string Scenario::* member;
    /// May run to several lines.
    bool isProse = true;
};
inline constexpr std::array scenarioTexts{ScenarioText{"title", &Scenario::title, false},
                                          ScenarioText{"date", &Scenario::date, false},
                                          ScenarioText{"author", &Scenario::author, false},
                                          ScenarioText{"background", &Scenario::background},
                                          ScenarioText{"victory", &Scenario::victory},
                                          ScenarioText{"notes", &Scenario::notes},
                                          ScenarioText{"reconstruction", &Scenario::reconstruction}};

Words scenarioTextKeys();
void readTexts(Reading& reading, const Node& root, Scenario& scenario);

/// The names and short texts that a translation may replace, each once.
Words namesToTranslate(Scenario scenario);
/// For showing and printing only: with the author's texts in that language, where there are any. It plays
/// the same, since nothing that a rule can name is changed.
Scenario translated(Scenario scenario, const std::string& language);

} // namespace acies::files
