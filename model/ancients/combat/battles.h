// Declaring fire and close combat.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// For an answer of Verb::Attack or Verb::Fire.
Refusal whyNotBattle(const Table& table, const Answer& answer);
/// The same for a bonus combat, which is free of the limits on the unit's first battle.
Refusal whyNotCloseCombat(const Table& table, PieceId unit, PieceId target, bool bonus);
/// Whether it could attack or fire, if it had a target.
bool isReadyToBattle(const Table& table, PieceId unit);
/// Adds every attack and shot that the unit may make.
void offerBattles(const Table& table, PieceId unit, Prompt& prompt);
void beginBattle(Game& game, const Answer& answer);

/// combat.sequence
void beginCloseCombat(Game& game, PieceId attacker, PieceId defender, bool bonus);
/// What an attacker may do after a win (momentum.advance and the rules that follow it).
Step momentum(const Combat& combat);

} // namespace acies::ancients
