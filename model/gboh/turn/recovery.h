// The recovery of hits, out of harm's way (F-REC, S-RES-8).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Why a unit is not safe, enemy missiles apart.
Refusal whyNoRest(const Table& table, PieceId unit, RuleId rule);
/// An enemy that could shoot at the unit where it stands, perhaps by harassing it (F-HD). That is for
/// recovery and rally, which an engaged enemy does not hinder.
PieceId shooterAt(const Table& table, PieceId unit, bool harassing);

Refusal whyNotRecover(const Table& table, PieceId unit);
inline constexpr int mostRecovered = 2;
/// Returns the hits removed.
int recover(Game& game, PieceId unit, int most = mostRecovered);

} // namespace acies::gboh
