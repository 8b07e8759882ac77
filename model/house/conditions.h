// What house rules say of a battle as it stands: who and where is meant, what holds, and what that changes.
#pragma once

#include "model/house/world.h"

namespace acies::house {

bool matches(const World& world, const Who& who, PieceId piece, const Scope& scope);
bool matches(const World& world, const Where& where, Cell cell, const Scope& scope);
/// The same for a search, which passes over pieces that are off the board unless it asks for such.
bool selects(const World& world, const Who& who, PieceId piece, const Scope& scope);
int valueOf(const World& world, const Test& quantity, const Scope& scope);
bool allHold(const World& world, const Tests& tests, const Scope& scope);
/// A clause's army and conditions.
bool applies(const World& world, const Effect& clause, const Scope& scope);
/// A stated number, times the effect's `for-each`.
int scaled(const World& world, const Effect& effect, int amount, const Scope& scope);

struct Change {
    Standing::Stage stage;
    int amount;
    const Effect& effect;

    int operator()(int value) const {
        switch (stage) {
        case Standing::Stage::To: return amount;
        case Standing::Stage::By: return std::max(0, value + amount);
        case Standing::Stage::AtLeast: return std::max(value, amount);
        case Standing::Stage::AtMost: break;
        }
        return std::min(value, amount);
    }
};

/// Calls visit(change) for each change to a line that holds now.
template <class Visit>
void eachChange(const World& world, Part line, const Scope& scope, const Visit& visit) {
    for (const Standing& one : world.book.standing[indexOf(line)])
        if (const Effect& effect = world.book.effects[one.effect];
            applies(world, world.book.effects[one.clause], scope))
            visit(Change{one.stage, scaled(world, effect, one.amount, scope), effect});
}

/// From the first rule that allows, forbids or requires the act now.
Refusal objection(const World& world, Part stance, Act act, const Scope& scope);

/// Stand for the heading and the sentence of an event's own rule.
inline constexpr Term ownHeading{"own-rule", "heading"};
inline constexpr Term ownSentence{"own-rule", "sentence"};

} // namespace acies::house
