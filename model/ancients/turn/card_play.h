// Step 1 of turn.sequence: a card is played; or, in Epic, up to three are given to the generals.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// A play's `subject` is an index into these. With none, the card goes where it is printed to go.
inline constexpr std::array generalsIds{"",      "left",       "centre",       "left-centre",
                                        "right", "left-right", "centre-right", "all"};
Term nameOf(Sections generals);
/// The one general's seat, or else the commander's.
Seat seatOf(Side side, Sections generals);

/// Whose card it would be; no one's if it orders anywhere.
Sections generalsOf(const Table& table, const Answer& play);
/// Adds each way in which that card can be played, whatever has been played already.
void addPlays(const Table& table, Card card, OptionList& plays);
/// The way that brings this piece under it, if there is one.
std::optional<Answer> playFor(const Table& table, Card card, PieceId piece);
bool isInPlay(const Table& table, const Answer& play);
/// Puts the card in play, and in hand. A Counter Attack acts as the card that it copies.
void nameCard(Game& game, const Answer& answer);

Step cardPhase();

} // namespace acies::ancients
