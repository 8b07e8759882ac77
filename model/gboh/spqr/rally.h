// F-RAL
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

Refusal whyNotRally(const Table& table, PieceId leader, PieceId unit);
Step rally(PieceId leader, PieceId unit);

} // namespace acies::gboh::spqr
