// turn.sequence. The phase is part of the state, so a battle can go on from any position that is at rest.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

using StepsByPhase = std::array<Step, phaseIds.size()>;
extern const StepsByPhase strictSteps;
extern const StepsByPhase freeSteps;

inline const Step& stepOfPhase(const Table& table) {
    return (table.isStrict() ? strictSteps : freeSteps)[indexOf(table.turn().phase)];
}

/// What is open to the referee on a free table, and the one action of a ruling.
Step freeTable();

/// The end of the turn and the beginning of the next, for a free table that changes sides unasked.
Step changeSides();
/// The referee's override: drops the turn in hand, and begins one for that side.
void giveTurnTo(Game& game, Side side);

/// epic.roles: the one general who moves and fights with a piece on the board, by where it began the turn.
Sections generalOf(const Table& table, PieceId piece);
/// In Epic, each option so far is that general's.
void giveOptionsToGenerals(const Table& table, Prompt& prompt);

// The actions that special rules offer.
void offerActions(const Table& table, Prompt& prompt);
Refusal whyNotAction(const Table& table, const Answer& answer);
void takeAction(Game& game, const Answer& answer);

} // namespace acies::ancients
