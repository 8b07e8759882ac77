// Leaders in danger: their casualty checks.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// leader.check for every leader who owes one, in the order of the file. `checked` has had his already
/// (leader.check.once), and only evades if his unit has since died.
Step leaderChecks(PieceId checked = {});

/// A roll in which only its colour hits a unit, and a helmet kills a leader.
void sufferColours(Game& game, PieceId piece, const Faces& faces, RuleRef rule);

} // namespace acies::ancients
