#pragma once

#include "model/gboh/pieces/counters.h"
#include "model/house/language.h"
#include "model/scenario/catalogue.h"

namespace acies::gboh {

const Catalogue& catalogue();
const house::Language& houseLanguage();

inline bool isGboh(const Scenario& scenario) {
    return scenario.system == catalogue().system;
}

/// G-UNIT: the ratings of a typical counter of that type, or of a middling leader for an empty type.
Settings typicalDetails(std::string_view type);

Counter counterOf(const Piece& piece);
/// The stated corner, or else the one that looks away from the army's own edge.
int facingOf(const Piece& unit, const Army& army);

Problems validate(const Scenario& scenario);

} // namespace acies::gboh
