// Whom a leader commands, who follows a dead commander, and what holds the triarii back (F-ROME).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::spqr {

/// Whether the unit is of a kind that the leader orders, rallies and lets shock.
bool mayCommand(const Table& table, PieceId leader, PieceId unit);
Refusal whyNotHis(const Table& table, PieceId leader, PieceId unit);
/// The same for a line command, which is less strict.
bool mayCommandInLine(const Table& table, PieceId leader, PieceId unit);
/// For the active leader's individual order, given those that he has given in this phase.
Refusal whyNotIndividually(const Table& table, const Pieces& pieces);

/// F-ROME-4, for a piece that is about to be eliminated.
std::vector<Step> successionAfter(const Table& table, PieceId lost);

/// F-ROME-6
Refusal whyNotTriariiMove(const Table& table, PieceId unit);
Refusal whyNotTriariiCharge(const Table& table, PieceId unit);
/// Triarii that are free to move stay so.
void releaseTriarii(Game& game);

} // namespace acies::gboh::spqr
