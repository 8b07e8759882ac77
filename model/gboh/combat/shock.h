// What a shock is in both rule sets: who may fight whom, and how the winners advance.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Naming a stacked unit names its stack. The named units keep their order, each with the rest of its stack
/// behind it.
Shock shockBetween(const Table& table, const Pieces& attackers, const Pieces& defenders);
/// Whether they are two sides in contact.
Refusal whyNoContact(const Table& table, const Shock& shock);

/// The aspect that the named attacker strikes: of the named defender, or else of the first that it faces.
Aspect aspectStruck(const Table& table, const Shock& shock, PieceId attacker);
bool isCharging(const Table& table, const Shock& shock);

/// One way into hexes that the defenders have left.
struct Advance {
    Cells to;
    int facing = 0;
    /// A two-hex unit swings one half forward.
    bool pivots = false;
};
/// Straight ahead before pivoting.
std::vector<Advance> advancesOf(const Table& table, PieceId attacker);
/// The owner's choice, when an attacker can go ahead to the left or to the right.
struct DiagonalAdvance {
    bool beforeShock = false;

    bool ask(const Table& table, Prompt& prompt) const;
    static void take(Game& game, const Answer& answer);
};
void makeAdvance(Game& game, PieceId attacker, const Advance& advance, RuleId rule);

} // namespace acies::gboh
