// All that changes in a battle, as a small value.
#pragma once

#include "model/ancients/pieces/cards.h"
#include "model/house/memory.h"

namespace acies::ancients {

enum class Mark : std::uint8_t {
    // The statuses that a file or the referee can give.
    Refuge,
    PilumSpent,
    Battled,
    // These, and Battled, last for a turn.
    Ordered,
    /// Has made its move, or lost the right to.
    Halted,
    Charged,
    FiredOnce,
    /// Changed places with a neighbour in place of a move.
    Swapped,
    /// Picked out by the action in hand, such as a rally.
    Chosen,
    /// A leader whose unit has lost blocks.
    CheckOwed,
    /// Its right to battle was settled as it began its move, and the next two say how.
    MoveJudged,
    TooFarToAttack,
    TooFarToFire,
    /// Its order is not the card's, so it links no one to the card's leader.
    OrderedByRule,
    /// It has spent a hex of its move on entering the board.
    Entered,
    // The referee's word against the board's, until the action is over.
    Supported,
    Unsupported,
    Outflanked,
    NotOutflanked,
    HemmedIn,
    UnitsBehind,
    RoomToRetreat,
    /// It has retreated on the table, where the screen had no room for it.
    Driven
};
using Marks = EnumSet<Mark>;
inline constexpr std::array markIds{"refuge",          "pilum-spent",     "battled",     "ordered",
                                    "halted",          "charged",         "fired-once",  "swapped",
                                    "chosen",          "check-owed",      "move-judged", "too-far-to-attack",
                                    "too-far-to-fire", "ordered-by-rule", "entered"};
inline constexpr Marks moveJudgement{Mark::MoveJudged, Mark::TooFarToAttack, Mark::TooFarToFire};
inline constexpr std::array statuses{Mark::Refuge, Mark::PilumSpent, Mark::Battled};

enum class Fate : std::uint8_t { Active, Eliminated, Left, Waiting };
inline constexpr std::array fateIds{"active", "eliminated", "left", "waiting"};

struct PieceState {
    Side side;
    UnitType type = UnitType::Leader;
    Fate fate = Fate::Waiting;
    Cell at;
    /// Where it began the turn, if that is known.
    Cell began;
    /// Where a free table's referee dragged it from, until it is known whether that was a move.
    Cell draggedFrom;
    Small blocks = 1;
    Small startBlocks = 1;
    /// Hexes moved this turn.
    Small moved;
    /// The turn of its side in which it took refuge.
    Small since = -1;
    Marks marks;
    /// It follows from the type.
    bool isObject = false;
    /// In Epic, the field card that ordered it: its slot in Turn::plays, counted from 1.
    std::uint8_t play = 0;

    void setMoved(int hexes) {
        moved = hexes;
        draggedFrom = {};
    }
    bool isLeader() const { return type == UnitType::Leader; }
    bool has(Mark mark) const { return marks.has(mark); }
    bool operator==(const PieceState&) const = default;
};

struct HexState {
    PieceId unit;
    PieceId leader;
    PieceId object;
    /// The index of the terrain that has taken the place of the map's, or -1.
    Small laid = -1;

    /// A hex holds one unit, one leader and one object.
    static PieceId HexState::* slotOf(const PieceState& piece) {
        return piece.isLeader() ? &HexState::leader : piece.isObject ? &HexState::object : &HexState::unit;
    }
    PieceId& placeOf(const PieceState& piece) { return this->*slotOf(piece); }
    bool operator==(const HexState&) const = default;
};

enum class Phase : std::uint8_t { SetUp, Deal, Begin, Card, Orders, Move, Battle, SecondMove, End };
inline constexpr std::array phaseIds{"set-up", "deal",   "begin",       "card", "orders",
                                     "move",   "battle", "second-move", "end"};

/// Orders in three pools (the sections, or the colours) and a pool that serves any piece.
struct OrderPools {
    std::array<Small, 3> pools;
    Small wild;
    /// Orders given so far, by the set of pools that each could be paid from.
    std::array<Small, 8> given;

    /// A colour orders a unit of that colour, and a helmet any piece.
    static OrderPools rolled(const Faces& faces) {
        return {{faces[Face::Green], faces[Face::Blue], faces[Face::Red]}, faces[Face::Helmet]};
    }
    bool operator==(const OrderPools&) const = default;
};

/// A card in play, or a general's initiative, with the orders that it gives.
struct CardPlay {
    Card played = Card::None;
    /// What a Counter Attack copies; otherwise the card played.
    Card acting = Card::None;
    /// The card orders one unit and gives it no benefit (card.fallback).
    bool fallback = false;
    /// In Epic, whose card it is. With none, it orders anywhere.
    Sections generals;
    /// epic.double
    Small copies = 1;
    /// Where a Leadership card's leader may stand, and later where he stood.
    Sections flank{Section::Left, Section::Centre, Section::Right};
    PieceId commander;
    OrderPools orders;

    bool operator==(const CardPlay&) const = default;
};

/// A play is kept under the first of its generals, or else first of all.
constexpr std::size_t slotOf(Sections generals) {
    return generals.empty() ? 0 : std::countr_zero(generals.bits());
}

struct Turn {
    Side side;
    /// Player turns begun by both sides.
    Small number;
    Phase phase = Phase::SetUp;
    std::array<CardPlay, allSections.size()> plays;
    /// The slot of the play whose orders are being given, or else of the one that was named last.
    Small inHand;

    bool hasCard() const {
        return std::ranges::any_of(plays, [](const CardPlay& play) { return play.played != Card::None; });
    }
    bool operator==(const Turn&) const = default;
};

using CardCounts = std::array<std::uint8_t, mostCards>;

struct ArmyState {
    Small banners;
    Small command;
    /// Turns that it has begun.
    Small turns;
    Small handSize;
    /// Empty unless the deck is tracked.
    CardCounts hand{};
    /// In the middle of a draw under card.one, the cards that it has brought. They are as secret as the hand.
    Cards drawn;
    /// What a Counter Attack would copy.
    Card lastCard = Card::None;
    Sections lastFlank;
    /// In Epic, the same for each general; and the cards that it has given up and not yet replaced.
    std::array<Card, allSections.size()> lastField{Card::None, Card::None, Card::None};
    Small owed;
    bool missionDone = false;

    bool operator==(const ArmyState&) const = default;
};

struct Deck {
    /// Empty unless the deck is tracked.
    CardCounts pile{};
    Small pileSize;
    CardCounts discards{};
    /// Discards that the referee was not shown.
    Small unseenDiscards;

    bool operator==(const Deck&) const = default;
};

/// A leader whom a flipped circumstance has moved, and where he belongs.
struct DisplacedLeader {
    PieceId leader;
    Cell from;
    PieceId unit;
    /// The unit whose roll alone he was lent for, if any.
    PieceId roller;

    bool operator==(const DisplacedLeader&) const = default;
};

/// Empty whenever a battle is at rest.
struct CircumstanceOverrides {
    bool any = false;
    std::vector<DisplacedLeader> leaders;

    bool operator==(const CircumstanceOverrides&) const = default;
};

struct State {
    std::vector<PieceState> pieces;
    std::vector<HexState> hexes;
    /// What the special rules count; each has its own slots.
    std::vector<Small> memory;
    house::Memory house;
    std::array<ArmyState, 2> armies;
    Turn turn;
    Deck deck;
    bool over = false;
    /// None in a draw.
    Side winner;
    /// The referee's own count for the roll in hand, or -1.
    Small dice = -1;
    CircumstanceOverrides overridden;
    /// A strict battle has dropped to a free table.
    bool freed = false;

    bool operator==(const State&) const = default;
};

} // namespace acies::ancients
