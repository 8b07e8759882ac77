// A battle always waits on one prompt, and moves on by one answer.
#pragma once

#include "model/play/event.h"
#include "model/play/purpose.h"

#include <algorithm>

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

struct Prompt {
    enum class Kind : std::uint8_t {
        Choice, ///< one of `options`; the first is the default
        Roll,   ///< `dice` dice; `options` holds what may be done instead
        Draw,   ///< one of `options`, by chance, in proportion to `weights`
        Over
    };

    Kind kind = Kind::Over;
    /// Who chooses, rolls or draws.
    Seat seat;
    /// Another seat that has its say before the dice count. It is named whether or not its hand gives it an
    /// option, so that the wait betrays nothing.
    std::optional<Seat> reactor;
    /// The piece that the choice is made for, and the one that it is up against.
    PieceId piece;
    PieceId target;
    Event question;
    Purpose purpose = Purpose::None;
    int dice = 0;
    std::vector<Answer> options;
    /// For seatOf(). It is only as long as it needs to be.
    std::vector<std::optional<Seat>> optionSeats;
    std::vector<int> weights;
    /// What the options of Verb::Choose are called, by their `subject`.
    Events optionNames;
    /// The options come from a hidden hand, so it is asked even if there is only one.
    bool isSecret = false;
    /// No action is half done, so the state alone says how play goes on.
    bool atRest = false;
    /// Where a step says why the prompt is as it is; null unless someone asks.
    Events* reasons = nullptr;

    /// Both return true, for a step's ask() to pass on.
    bool choose(Side chooser, const Event& asked) {
        kind = Kind::Choice;
        seat = Seat::of(chooser);
        question = asked;
        return true;
    }
    bool roll(Side roller, int count, Purpose rolledFor, const Event& asked) {
        seat = Seat::of(roller);
        kind = Kind::Roll;
        dice = count;
        purpose = rolledFor;
        question = asked;
        return true;
    }
    void offer(const Answer& answer) { options.push_back(answer); }
    /// The options from that index on are another side's than the prompt's.
    void giveOptionsTo(Side owner, std::size_t first = 0) {
        optionSeats.resize(first);
        optionSeats.resize(options.size(), Seat::of(owner));
    }
    void offerTo(Side owner, const Answer& answer) {
        offer(answer);
        giveOptionsTo(owner, options.size() - 1);
    }
    Seat seatOf(std::size_t option) const {
        return option < optionSeats.size() ? optionSeats[option].value_or(seat) : seat;
    }
    /// The side that has the first option; or, with none, the one that rolls.
    Side chooser() const { return seatOf(0).side; }
    /// For long lists: an option that is built in place costs a fraction of one that is copied.
    [[gnu::flatten, gnu::always_inline]] Answer& list(Verb verb, PieceId about = {}) {
        Answer& added = options.emplace_back();
        added.verb = verb;
        added.piece = about;
        return added;
    }
    bool offers(Verb verb) const { return std::ranges::find(options, verb, &Answer::verb) != options.end(); }
    void explain(const Event& reason) const {
        if (reasons != nullptr)
            reasons->push_back(reason);
    }
    /// Keeps the lists' memory, since a balance run asks millions of times.
    void reset() {
        kind = Kind::Over;
        seat = {};
        reactor.reset();
        purpose = Purpose::None;
        isSecret = false;
        optionSeats.clear();
        piece = target = {};
        dice = 0;
        atRest = false;
        options.clear();
        weights.clear();
        optionNames.clear();
    }
    bool operator==(const Prompt&) const = default;
};

} // namespace acies
