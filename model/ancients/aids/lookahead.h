// Questions about what an answer would lead to. Each is put to a copy of the battle, so no rule is written
// twice.
#pragma once

#include "model/ancients/battle.h"

namespace acies::ancients {

/// On a free table with no card named: the cards that a special action needs, or that would bring a rally or
/// decide the battle as the turn ends. Empty if the answer does not depend on the card.
std::vector<Answer> cardsThatMatter(const Battle& battle, const Answer& answer);

/// Where to find each special action that is open to some piece, and what the special rules have counted.
Events reminders(const Battle& battle);

/// Whether it leads to a rally that can restore no block, whatever the dice.
bool ralliesNothing(const Battle& battle, const Answer& answer);

struct MoveCost {
    Cell cell;
    int hexes = 0;
    /// The unit could battle this turn, but not after this move.
    bool forfeitsBattle = false;
};
std::vector<MoveCost> moveCosts(const Table& table, PieceId piece);

/// The hexes that the prompt's unit must retreat after ignoring that many flags.
int hexesToRetreat(const Battle& battle, const Answer& ignoring);
/// The blocks that a retreat to that option's hex costs for hexes that are blocked.
int blocksForRetreat(const Battle& battle, const Answer& retreating);
/// From the unit's hex to one that it can reach by rear hexes; the two ends alone for any other.
std::vector<Cell> retreatPath(const Table& table, PieceId unit, Cell to);

} // namespace acies::ancients
