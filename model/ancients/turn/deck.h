// Where the 60 cards are. Unless the deck is tracked, only the discards and the sizes of the hands are known.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// Why the side cannot be holding that card. Where hands are secret, only what both players can see counts.
Refusal whyNotHeld(const Table& table, Side side, Card card);
/// By what everyone knows: the discards, and the size of the hand.
bool mightHold(const Table& table, Side side, Card card);
void takeFromHand(Game& game, Side side, Card card);
/// From the hand straight to the discards.
void playOutOfTurn(Game& game, Side side, Card card);
/// The card in play, if there is one.
void discardPlayed(Game& game);
/// Shuffles the discards into the draw pile.
void reshuffle(Game& game, const Event& why);

/// Both opening hands.
Step deal();
/// Draws until the hand is as large as the side's Command.
Step drawUp(Side side);
/// The side discards that many cards of its choice.
Step discard(Side side, int cards);

} // namespace acies::ancients
