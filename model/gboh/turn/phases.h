// The sequence of play (F-SEQ, S-SEQ-3). The state names the phase, so play goes on from any position at rest.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Step phaseInHand();
/// Moves are too many to list. In these phases an answer stands unless the phase refuses it.
bool takesUnlistedAnswers(const Table& table);
/// All that one piece may do now which the prompt does not list.
std::vector<Answer> answersFor(const Table& table, PieceId piece);

/// Forgets what was done in the orders phase or player turn.
void clearPhase(Game& game);
/// After the withdrawal check, or the set-up.
void beginGameTurn(Game& game);
void beginPlayerTurn(Game& game, Side side, PieceId seizer = {});

/// Fills in a choice that a position at rest leads to, and returns true.
bool askAtRest(Prompt& prompt, Side side, const Event& question);

} // namespace acies::gboh
