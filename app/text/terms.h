// The names of the game's things.
#pragma once

#include "app/text/phrases.h"
#include "model/play/event.h"
#include "model/scenario/scenario.h"

namespace acies::text {

/// The name of a word of a vocabulary ("unit", "terrain", "card", "face", "status", "topic" and the others
/// that fields declare), as it stands inside a sentence. An author's own word comes back as it is.
QString term(std::string_view vocabulary, std::string_view word);
QString term(const Term& named);
QStringList terms(std::string_view vocabulary, const std::vector<std::string>& words);
/// The same for a type of unit, which may be the scenario's own.
QString unitName(const Scenario& scenario, std::string_view type);
QStringList unitNames(const Scenario& scenario, const Words& types);
/// The type before its number, so that its name need not agree with it: "elephants (1)".
QString countedUnits(const Scenario& scenario, std::string_view type, int count);

} // namespace acies::text
