// The part of the results chart that a waiting shock roll can reach.
#pragma once

#include "model/gboh/battle.h"

namespace acies::gboh {

struct ShockRow {
    int row = 0;
    /// As printed, before any superiority.
    int attackerHits = 0;
    int defenderHits = 0;
};

/// One for each face of the die; none unless a shock's own roll is waiting.
std::vector<ShockRow> shockChart(const Battle& battle);
/// The same for the state's shock, as it would fall on the units: in SPQR, with superiority.
std::vector<ShockRow> shockOutcomes(const Table& table);

} // namespace acies::gboh
