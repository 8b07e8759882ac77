// Being in range of a leader and out of harm's way, and the recovery of hits (F-REC, S-RES-8).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// F-ORD-3. The hexes are sorted.
Cells cellsInRange(const Table& table, PieceId leader);
bool isInRange(const Table& table, PieceId leader, PieceId unit);
/// Why a unit is not safe, enemy missiles apart.
Refusal whyNoRest(const Table& table, PieceId unit, RuleId rule);
/// An enemy that could shoot at the unit where it stands, perhaps by harassing it (F-HD).
PieceId shooterAt(const Table& table, PieceId unit, bool harassing);

Refusal whyNotRecover(const Table& table, PieceId unit);
inline constexpr int mostRecovered = 2;
/// Returns the hits removed.
int recover(Game& game, PieceId unit, int most = mostRecovered);

} // namespace acies::gboh
