// Changes that must reach every setting of a scenario that refers to something.
#pragma once

#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

#include <functional>

namespace acies::editor {

/// Visits each stated setting of the rules, armies, groups, pieces and the scenario itself, at every depth.
void forEachSetting(Scenario& scenario, const std::function<void(const Field&, Value&)>& visit);
/// Wherever a word of that vocabulary is used; not where it is declared.
void rename(Scenario& scenario, std::string_view vocabulary, const std::string& before,
            const std::string& after);
/// The word, or else the first of "word-2", "word-3" and so on that is not taken.
std::string unused(const std::string& word, const Words& taken);
/// An id for each record, all different. One that is as it was `before` stays, and a changed one gives way.
Words idsOf(const std::vector<Settings>& records, const std::string& usual, const Words& before, Words taken);

} // namespace acies::editor
