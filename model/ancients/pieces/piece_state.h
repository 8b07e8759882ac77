#pragma once

#include "model/ancients/pieces/units.h"
#include "model/play/event.h"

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
inline constexpr std::size_t markCount = indexOf(Mark::Driven) + 1;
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
    /// Hexes moved this turn.
    Small moved;
    Small blocks = 1;
    Small startBlocks = 1;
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

} // namespace acies::ancients
