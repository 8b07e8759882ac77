// Infantry opens its ranks to a charging elephant (F-EL-1).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Refusal whyNotLetThrough(const Table& table, const Shock& shock, PieceId unit);
/// The defender's choice, before the pre-shock checks.
Step passThroughChoice();
/// Once the shock is over, puts the elephant behind the defender.
Step passThrough();

} // namespace acies::gboh::spqr
