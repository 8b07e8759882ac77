// A unit's moves toward its own edge: retreats and evades.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// A hex that a unit can reach by rear hexes.
struct RearHex {
    Cell cell;
    int hexes = 0;
    /// Marshes on the best way there, and the index of the hex before it on that way.
    int marshes = 0;
    int previous = -1;
    /// A lone friendly leader stops the unit here (retreat.leader).
    bool rallies = false;
};

/// Every hex within `most`, nearest first, beginning with the unit's own (retreat.path, retreat.obstacles).
std::vector<RearHex> rearReach(const Table& table, PieceId unit, int most);
/// Whether its rearReach() has any hex but its own.
bool hasRearHex(const Table& table, PieceId unit);
/// The best way to a hex of its rearReach(), beginning with its own; empty for any other hex.
std::vector<Cell> wayBack(const Table& table, PieceId unit, Cell to);

int hexesPerFlag(const Table& table, PieceId unit);
/// Whether it can retreat that far and lose nothing.
bool canRetreat(const Table& table, PieceId unit, int hexes);
/// `checked` is a leader who has already had his check for this roll.
Step retreat(PieceId unit, int hexes, PieceId checked = {});
/// A retreat that no combat has caused. An elephant rampages first.
void forceBack(Game& game, PieceId unit, int hexes, RuleRef rule);
/// The move of combat.evade.
Step evadeMove(PieceId unit, PieceId checked);
/// Moves a unit to a hex of its rearReach(), testing each marsh on the way.
Step walkBack(PieceId unit, Cell to);

/// terrain.marsh.test for a piece that enters that hex, if it is a marsh.
Step marshTest(PieceId piece, Cell cell);

} // namespace acies::ancients
