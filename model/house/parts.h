// The closed set of parts that a house rule is made from, and what each needs to know.
#pragma once

#include "model/scenario/settings.h"

#include <span>

namespace acies::house {

enum class When : std::uint8_t {
    Always,
    Action,
    BattleStart,
    TurnStart,
    TurnEnd,
    Card,
    Order,
    HexEntered,
    BeforeRoll,
    AfterRoll,
    Hit,
    Loss,
    Banner,
    Arrival,
    BoardChanges
};
inline constexpr std::array whenIds{"always", "action", "battle-start", "turn-start",  "turn-end",
                                    "card",   "order",  "hex-entered",  "before-roll", "after-roll",
                                    "hit",    "loss",   "banner",       "arrival",     "board-changes"};

/// What a rule can allow, forbid or require.
enum class Act : std::uint8_t {
    Move,
    Enter,
    Stop,
    PassThrough,
    Advance,
    Attack,
    Fire,
    BattleBack,
    BonusCombat,
    Evade,
    Order,
    Play
};
inline constexpr std::array actIds{"move", "enter",       "stop",         "pass-through", "advance", "attack",
                                   "fire", "battle-back", "bonus-combat", "evade",        "order",   "play"};

enum class Status : std::uint8_t {
    Moved,
    Ordered,
    Battled,
    Hurt,
    Led,
    Supported,
    Engaged,
    Routed,
    Eliminated,
    Left,
    Waiting
};
inline constexpr std::array statusIds{"moved",   "ordered", "battled",    "hurt", "led",    "supported",
                                      "engaged", "routed",  "eliminated", "left", "waiting"};

/// The part of a turn in which an action is offered.
enum class During : std::uint8_t { Start, Orders, Moves, Battles };
inline constexpr std::array duringIds{"start", "orders", "moves", "battles"};

enum class Part : std::uint8_t {
    // Conditions.
    Who,
    Against,
    Where,
    Across,
    Rolling,
    Card,
    Playing,
    All,
    Any,
    Not,
    // Quantities, which are conditions too once they have bounds.
    Turn,
    Score,
    Counter,
    Marker,
    HexMarker,
    Pieces,
    Showed,
    Alike,
    Die,
    Distance,
    Moved,
    Strength,
    // Lines of a worksheet.
    Dice,
    Modifier,
    Faces,
    SwordsIgnored,
    FlagsIgnored,
    Move,
    MoveAndAttack,
    MoveAndFire,
    Range,
    Retreat,
    Orders,
    Worth,
    // Permissions.
    Allow,
    Forbid,
    Require,
    // Effects.
    Roll,
    Branch,
    Repeat,
    Each,
    EachHex,
    EachArmy,
    Pick,
    PickHex,
    PickSection,
    Choose,
    SetCounter,
    SetMarker,
    MarkHex,
    Hit,
    Heal,
    Push,
    Place,
    BringOn,
    Remove,
    Eliminate,
    HandOver,
    Become,
    LayTerrain,
    Award,
    Hand,
    Order,
    Halt,
    SkipCard,
    End,
    Say,
    // The compiler adds these: the head of a clause, and the foot of a loop.
    Clause,
    Again
};
inline constexpr std::size_t partCount = indexOf(Part::Clause);

constexpr bool isCondition(Part part) {
    return part < Part::Dice;
}
constexpr bool isQuantity(Part part) {
    return part >= Part::Turn && part < Part::Dice;
}
/// A line or a permission, which holds for as long as its conditions do.
constexpr bool isStanding(Part part) {
    return part >= Part::Dice && part < Part::Roll;
}
constexpr bool isPermission(Part part) {
    return part >= Part::Allow && part < Part::Roll;
}
/// It is done to each piece that its `who` names, or else to the piece in question.
constexpr bool actsOnPieces(Part part) {
    return part == Part::SetMarker || (part >= Part::Hit && part <= Part::Become) || part == Part::Order ||
           part == Part::Halt;
}

/// What is known at one place in a clause.
enum class Fact : std::uint8_t {
    Piece,
    Opponent,
    Hex,
    /// The hex that a move or a roll comes from.
    From,
    /// What the roll is for.
    Strike,
    Roll,
    Section,
    /// The clause holds always.
    Lasting,
    /// The clause runs at a moment.
    Passing
};
using Known = EnumSet<Fact>;

const char* idOf(Part part);
std::optional<Part> partNamed(std::string_view id);
/// An entry of `if` or `then`, which states one part; nothing if it states none.
std::optional<Part> partOf(const Settings& entry);

bool fits(Part part, Known known);
/// What a clause's conditions and first effect know.
Known knownIn(const Settings& clause);
/// What the effects after this one know, and those that it holds.
Known knownAfter(Part part, Known before);
Known knownInside(Part part, Known before);

} // namespace acies::house
