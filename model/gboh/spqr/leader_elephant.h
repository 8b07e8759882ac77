// A leader's own elephant, which goes wherever he does (F-EL-7).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// However the rider has moved, and with the facing of any unit in his hex.
void keepMountsWithRiders(Game& game);
/// For a piece that is about to be eliminated: its rider's casualty check, or its elephant's grief.
std::vector<Step> afterLossOfMountOrRider(const Table& table, PieceId piece);
/// The elephants that are tucked away with these units.
Pieces mountsWith(const Table& table, const Pieces& units);
/// After a shock's hits: an elephant takes those of its hex that go beyond the unit's TQ.
Step spillOntoMounts();

} // namespace acies::gboh::spqr
