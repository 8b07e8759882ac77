// Where the cards are. Unless the deck is tracked, only the discards and the sizes of the hands are known.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Why the side cannot be holding that card. Where hands are secret, only what both players can see counts.
Refusal whyNotHeld(const Table& table, Side side, Card card);
/// Those that whyNotHeld() does not refuse, in a strict battle.
Cards cardsHeld(const Table& table, Side side);
/// By what everyone knows: the discards, and the size of the hand.
bool mightHold(const Table& table, Side side, Card card);
void takeFromHand(Game& game, Side side, Card card);
/// From the hand straight to the discards.
void playOutOfTurn(Game& game, Side side, Card card);
/// The cards in play, if there are any.
void discardPlayed(Game& game);
/// Shuffles the discards into the draw pile.
void reshuffle(Game& game, const Event& why);

/// Both opening hands.
Step deal();
/// Each side draws toward its Command, at the end of the active side's turn.
void drawUpBothHands(Game& game);
/// The side discards that many cards of its choice.
Step discard(Side side, int cards);

} // namespace acies::ancients
