// Where a battle stands that is followed turn by turn. A free table leaves all of this as it began.
#pragma once

#include "model/play/event.h"

namespace acies::gboh {

using Pieces = std::vector<PieceId>;
using Cells = std::vector<Cell>;
using Pairs = std::vector<std::pair<PieceId, PieceId>>;

enum class Phase : std::uint8_t {
    SetUp,
    /// An elite commander's early orders.
    Early,
    Activation,
    Orders,
    Shock,
    Momentum,
    Trump,
    /// After a momentum roll has gone badly wrong, the other side activates anyone.
    Opening,
    Withdrawal,
    Seizure
};
inline constexpr std::array phaseIds{"set-up",   "early", "activation", "orders",     "shock",
                                     "momentum", "trump", "opening",    "withdrawal", "seizure"};

/// What a piece has done, or what has been done to it.
enum class Deed : std::uint8_t {
    // The referee may overrule these three.
    HasMoved,
    Finished,
    OutOfCommand,
    /// It pursued off the map.
    Away,
    Replacement,
    NoMomentum,
    /// A leader who was due in an enemy zone, and waits to be freed.
    Waits,
    Plotted,
    /// It may attack in this phase.
    Activated,
    Moved,
    /// It has left the hex in which its move began.
    Stepped,
    Fired,
    Reacted,
    /// It may leave an enemy zone for a hit, though it is out of command.
    MayDisengage,
    BeganInZone,
    Extended,
    /// A leader who does not ride with his unit.
    Stays,
    /// Its order is not yet spent.
    Ordered,
    /// Its order is a move, so any shot is a mover's.
    OnTheMove,
    /// Its move may go on.
    Moving,
    /// The enemy has yet to be offered entry fire at it.
    Unanswered,
    Advanced,
    /// It may still pay to turn.
    Withdrew,
    /// It has turned in an enemy zone, before any step.
    Turned,
    /// The unit that was on top of it has moved off.
    Unstacked,
    /// It has withdrawn without its line.
    BrokeLine,
    /// A scorpion that has been set to move or to shoot.
    ChangedMode,
    /// It is engaged, and within the active leader's range.
    MustShock,
    /// Triarii whom their doctrine no longer holds back.
    Released,
    /// Elephants that have had their first orders.
    Unruly,
    /// A proconsul who has become overall commander.
    Succeeded
};
using Deeds = EnumSet<Deed>;
inline constexpr std::array deedIds{
    "has-moved",     "finished",  "out-of-command", "away",      "replacement", "no-momentum",  "waits",
    "plotted",       "activated", "moved",          "stepped",   "fired",       "reacted",      "may-disengage",
    "began-in-zone", "extended",  "stays",          "ordered",   "on-the-move", "moving",       "unanswered",
    "advanced",      "withdrew",  "turned",         "unstacked", "broke-line",  "changed-mode", "must-shock",
    "released",      "unruly",    "succeeded"};
inline constexpr Deeds deedsOfABattle{Deed::Away, Deed::Replacement, Deed::Released, Deed::Unruly,
                                      Deed::Succeeded};
/// The rest last for a phase.
inline constexpr Deeds deedsOfATurn{Deed::HasMoved, Deed::Finished, Deed::NoMomentum, Deed::Waits,
                                    Deed::Plotted};

struct Progress {
    Deeds deeds;
    /// In this phase: half movement points spent (or after a withdrawal, left), levels climbed, hits recovered.
    Small spent;
    Small climbed;
    Small recovered;
    /// A scorpion's shots in this phase of the enemy's.
    Small shots;
    /// A leader's orders phases this turn, or those in which a scorpion has shot. Then a leader's attempts at
    /// seizure in the whole battle.
    Small phases;
    Small seizures;
    /// Its hexes as its move began, and the hex before its last step.
    Cell origin;
    Cell originSecond;
    Cell last;

    bool operator==(const Progress&) const = default;
};

/// The orders phase in hand.
struct Activation {
    /// In Simple, the leader who has seized the turn.
    PieceId leader;
    Small orders;
    Small lines;
    bool early = false;
    bool byMomentum = false;
    bool byTrump = false;
    /// Whether he may give line commands, once that has been settled.
    bool lineAllowed = false;
    bool lineDenied = false;
    bool recalls = false;
    /// He gave none in his first phase, so he gives none by momentum.
    bool barredFromLines = false;
    /// A line command either moves its units or has them shoot where they stand.
    bool lineMoves = false;
    bool lineShoots = false;

    bool operator==(const Activation&) const = default;
};

struct Sequence {
    Phase phase = Phase::SetUp;
    Activation activation;
    /// Some leader has been activated in this game turn.
    bool underWay = false;
    std::array<bool, 2> triedTrump{};
    std::array<bool, 2> plotUsed{};
    /// The initiative at which the sides take turns, and whose turn that is.
    Small tieRating = -1;
    Side tieSide;
    /// How many have been placed.
    std::array<Small, 2> replacements;
    /// Each attacker and a target, by the top units of their stacks.
    Pairs attacks;
    /// Units whose type counts, the latest choice first.
    Pieces named;
    /// Each unit that has used entry fire in this phase, and its target.
    Pairs entryFire;
    /// The same for elephants' screens, and for mounted archers who shot as they withdrew.
    Pairs screenFire;
    Pairs partingShots;

    bool operator==(const Sequence&) const = default;
};

/// From one place where a mover could stop to the next.
struct Stride {
    Cells to;
    Small facing;
    /// The totals for its move, once there.
    Small spent;
    Small climbed;
    /// For each unit of a stack.
    std::array<Small, 2> hits;
    /// The friends who take a hit as it passes, and the hexes in which it passes any.
    Pieces jostled;
    Cells via;
    bool wheels = false;
    bool borrowed = false;

    bool operator==(const Stride&) const = default;
};

/// What is left of one piece's or one stack's move.
struct Leg {
    Pieces movers;
    Pieces riders;
    Cells at;
    std::vector<Stride> strides;
    bool hasSetOut = false;
    /// It was over before this march, and can only be shot at.
    bool isOld = false;

    bool operator==(const Leg&) const = default;
};

/// Moves that have been declared, and wait for the enemy's reactions.
struct March {
    enum class Kind : std::uint8_t { Move, Dart, Advance };

    Kind kind = Kind::Move;
    std::vector<Leg> legs;
    /// Entry fire waits for the rest of a line.
    bool holdsFire = false;
    /// Each unit that has shot at one leaving its zone, and its target.
    Pairs retireFire;
    /// Whom a dart is thrown at.
    PieceId target;

    bool operator==(const March&) const = default;
};

} // namespace acies::gboh
