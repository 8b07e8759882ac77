// Declaring all the shocks of a phase (F-SHK steps 1 and 2, S-SHK). The pairing is kept legal throughout, so
// the referee changes only what the players want otherwise.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

void beginShockPhase(Game& game);
Step declareAttacks();

bool mustAttack(const Table& table, PieceId unit);
/// The declared attacks as separate combats, in the order in which they are resolved.
std::vector<Shock> combatsOf(const Table& table);
/// The same units, with a pair named that the rules allow; nothing if there is none.
std::optional<Shock> legallyNamed(const Table& table, const Pieces& attackers, const Pieces& defenders);

} // namespace acies::gboh
