// What is said to a battle: a choice, a roll, a card drawn or the referee's override.
#pragma once

#include "model/play/event.h"

namespace acies {

enum class Verb : std::uint8_t {
    Roll,
    Draw,
    Discard,
    Done,
    Place,
    Play,
    Order,
    Pick,
    Move,
    Attack,
    Fire,
    Stand,
    Evade,
    FirstStrike,
    Decline,
    CancelSword,
    CancelFlag,
    IgnoreFlags,
    Retreat,
    Advance,
    Rally,
    Restore,
    /// An action that a special rule offers.
    Use,
    /// What a house rule asks for: a piece, a hex, the option that `subject` counts from 1, or none of them.
    Choose,
    EndTurn,
    /// A further unit takes part in a shock.
    Join,
    // Great Battles of History, turn by turn.
    Start,
    Activate,
    Trump,
    Wait,
    Plot,
    /// A formation or a group is put in command.
    Command,
    Seize,
    Line,
    MoveLine,
    Face,
    Column,
    /// A shot with which a move begins.
    FireMoving,
    Harass,
    /// Infantry lets a charging elephant pass through it.
    LetThrough,
    /// A shot by an elephant's screen.
    FireScreen,
    /// An elephant has come next to cavalry.
    Approach,
    Disengage,
    /// A scorpion is set to move, or to shoot.
    ChangeMode,
    Swap,
    Extend,
    Stay,
    Replace,
    Recall,
    Withdraw,
    WithdrawLine,
    /// Takes back a declared attack.
    Hold,
    AttackAll,
    // The referee's overrides, which any prompt accepts.
    SetBlocks,
    SetStatus,
    ClearStatus,
    SetMoved,
    Put,
    Add,
    Remove,
    SetBanners,
    SetDice,
    SetTurn,
    /// Like Put, for a piece that was dragged along with the one before.
    PutToo,
    /// Overrules something that was derived from the board.
    Flip,
    /// A strict battle goes on as a free table.
    FreeTable,
    /// A house rule's counter or marker, which `subject` names.
    SetCount,
    Eliminate,
    SetHits,
    SetFacing,
    /// The unit goes to the top of its stack.
    Restack,
    SetRoutPoints,
    SetModifier,
    SetRating,
    SetTerrain,
    SetLevel,
    SetChart
};

/// Whether an answer in the middle of an action settles what a roll brought, and begins nothing new.
constexpr bool settlesRoll(Verb verb) {
    using enum Verb;
    return verb == CancelSword || verb == CancelFlag || verb == IgnoreFlags || verb == Retreat ||
           verb == Advance || verb == Decline || verb == Restore || verb == Done;
}

/// Where a piece's drags began, after one more of them. One that is dragged back has not been anywhere.
inline Cell dragOrigin(Cell earlier, Cell from, Cell to) {
    const Cell origin = earlier ? earlier : from;
    return origin == to ? Cell() : origin;
}

struct Answer {
    Verb verb = Verb::Done;
    PieceId piece;
    PieceId target;
    Cell cell;
    Side side;
    /// A number, or the index of a card, face, status, unit type or special rule, as the verb says.
    Small value;
    Faces faces;
    /// Which rating, circumstance or cell of a chart is meant.
    Small subject;
    /// Rounds the size up, so that copies do not overlap and stall the processor.
    std::uint8_t spare = 0;

    bool isOverride() const { return verb >= Verb::SetBlocks; }
    bool operator==(const Answer&) const = default;
};

} // namespace acies
