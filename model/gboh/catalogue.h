#pragma once

#include "model/gboh/counters.h"
#include "model/scenario/catalogue.h"

namespace acies::gboh {

const Catalogue& catalogue();

Counter counterOf(const Piece& piece);
/// The stated corner, or else the one that looks away from the army's own edge.
int facingOf(const Piece& unit, const Army& army);

Problems validate(const Scenario& scenario);

} // namespace acies::gboh
