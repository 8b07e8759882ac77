// Free set-up within the scenario's zones (G-HEX-4), and who starts in Simple (S-SEQ-2).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Step setUp();
/// The turns that a piece may make where it stands.
std::vector<Answer> setUpTurns(const Table& table, PieceId piece);

} // namespace acies::gboh
