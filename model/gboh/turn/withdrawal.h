// Getting out of a mover's way in SPQR: orderly withdrawal (F-OW).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// A mover, and the hex in which it gives the chance.
struct Threat {
    PieceId mover;
    Cell at;
    /// It is an elephant that has come right up to cavalry (F-EL-5).
    bool startles = false;

    /// The enemy whose zone does not hold the unit.
    PieceId ignored() const { return startles ? mover : PieceId(); }
};

/// For the top unit of a stack.
bool mayWithdraw(const Table& table, PieceId unit, Threat threat);
/// Whether its whole line may go too: cavalry near a leader, or foot whose withdrawal was pre-arranged.
bool mayWithdrawLine(const Table& table, PieceId unit, Threat threat);
Step withdraw(PieceId unit, Threat threat);
Step withdrawLine(PieceId unit, Threat threat);

/// The chance to shoot, for mounted archers who are about to withdraw.
std::vector<Step> partingShots(const Table& table, PieceId unit, PieceId mover, bool withLine);

/// Whether the unit is in a line of foot whose withdrawal that leader could pre-arrange.
bool isInPlottedLine(const Table& table, PieceId leader, PieceId unit);
/// F-OW step 7, at the start of a turn.
bool mayPlotWithdrawal(const Table& table, PieceId leader);

} // namespace acies::gboh
