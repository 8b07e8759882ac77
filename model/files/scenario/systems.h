#pragma once

#include "model/ancients/pieces/catalogue.h"
#include "model/gboh/pieces/catalogue.h"

namespace acies::files {

using gboh::isGboh;

inline const Catalogue& catalogueOf(const Scenario& scenario) {
    return isGboh(scenario) ? gboh::catalogue() : ancients::catalogue();
}

inline const house::Language& houseLanguageOf(const Scenario& scenario) {
    return isGboh(scenario) ? gboh::houseLanguage() : ancients::houseLanguage();
}

/// The usual board of a system, with two empty armies.
inline Scenario blankScenario(const std::string& system) {
    Scenario blank{.system = system};
    blank.map.board = catalogueOf(blank).usualBoard;
    blank.armies = {Army{.id = "south"}, Army{.id = "north", .edge = Edge::Top}};
    return blank;
}

} // namespace acies::files
