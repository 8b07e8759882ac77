// Declaring a shock, in either rule set, and changing the declaration until its first die is rolled.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

Refusal whyNotShock(const Table& table, const Shock& shock);
/// Lines up the shock as far as the attackers' advance.
void declare(Game& game, const Shock& shock, bool withPursuit = false);
/// The same, with any pursuit after it.
void fight(Game& game, const Shock& shock);
/// For its units and their leaders.
void markFought(Game& game, const Shock& shock);
/// Drops the units that have routed, retreated or lost their opponents.
void keepThoseInContact(const Table& table, Shock& shock);
/// Begins the open shock again, or calls it off if it can no longer be fought.
void declareAfresh(Game& game);

/// A unit joins the open shock, is named as the one whose type counts, or retreats before it.
void offerAmendments(const Table& table, Prompt& prompt);
Refusal whyNotAmend(const Table& table, const Answer& answer);
void amend(Game& game, const Answer& answer);

} // namespace acies::gboh
