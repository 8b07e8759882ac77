// How a clause runs: one effect to a step, with a prompt for each roll and pick.
#pragma once

#include "model/house/conditions.h"
#include "model/play/prompt.h"

namespace acies::house {

/// Between two rests, house rules run no more clauses than this, and no more effects than that.
inline constexpr int mostClausesRun = 200;
inline constexpr int mostEffectsRun = 20'000;

/// The frame that runs every clause of a moment, if any has one.
Frame opening(const Book& book, When when, Scope scope);
/// Forgets the uses of the turn that has ended.
void beginTurn(const Book& book, Memory& memory);

bool ask(const World& world, const Frame& frame, Prompt& prompt);
void take(Actor& actor, const Frame& frame, const Answer& answer);
void run(Actor& actor, const Frame& frame);

/// The clauses that one of the scenario's rules offers as actions. An answer's `subject` counts among them.
std::vector<int> actionsOf(const Book& book, int setting);
/// Each piece that might take an action, or else just none.
std::vector<PieceId> actorsFor(const World& world, int clause, Side side);
Refusal whyNotAct(const World& world, int clause, Side side, PieceId piece);
Event labelOf(const World& world, int clause, PieceId piece);
void act(Actor& actor, int clause, Side side, PieceId piece);

} // namespace acies::house
