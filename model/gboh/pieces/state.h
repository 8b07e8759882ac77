// All that changes in a battle of Great Battles of History.
#pragma once

#include "model/gboh/charts/charts.h"
#include "model/gboh/pieces/counters.h"
#include "model/gboh/pieces/sequence.h"
#include "model/house/memory.h"
#include "model/scenario/scenario.h"

namespace acies::gboh {

enum class Terrain : std::uint8_t { Clear, Woods, Broken, Marsh, Village, River };
inline constexpr std::array terrainIds{"clear", "woods", "broken", "marsh", "village", "river"};

enum class Mark : std::uint8_t {
    Routed,
    Depleted,
    Reduced,
    MissileLow,
    MissileNone,
    /// An elephant's screen has missiles of its own.
    ScreenLow,
    ScreenNone,
    Engaged,
    /// A scorpion that is set to move, and not to shoot.
    Limbered,
    Column,
    // These last for a turn.
    Rallied,
    /// Has made its pursuit check, and may do no more (F-PUR-1).
    Pursued,
    /// Has been in a shock.
    Fought,
    /// Off the map, and counted toward its army's withdrawal.
    Lost,
    /// Off the map until a house rule brings it on.
    Waiting,
    // These last for one action.
    /// Has passed a saving roll in this combat.
    Saved,
    /// Has been hit by the elephant that is rampaging.
    Trampled,
    /// Cavalry that an elephant has just come next to.
    Startled,
    /// Has been found to rout, and is yet to run.
    Broken
};
inline constexpr std::array statusIds{"routed",     "depleted",    "reduced", "missile-low", "missile-none",
                                      "screen-low", "screen-none", "engaged", "limbered"};
inline constexpr std::array markIds{"routed",     "depleted",    "reduced", "missile-low", "missile-none",
                                    "screen-low", "screen-none", "engaged", "limbered",    "column",
                                    "rallied",    "pursued",     "fought",  "lost",        "waiting"};

/// What lies in one hex.
struct Site {
    Terrain terrain = Terrain::Clear;
    Small level;
    Road road = Road::None;
    Directions streams;
    bool reconstructed = false;

    bool operator==(const Site&) const = default;
};

struct PieceState {
    Side side;
    /// None while it is off the map.
    Cell at;
    Cell second;
    Small facing;
    /// For a leader, what his wounds have taken off his ratings.
    Small hits;
    /// It has just moved into contact, or shoots as a mover.
    bool moved = false;
    /// In a stack, the lower number is on top.
    Small layer;
    EnumSet<Mark> marks;
    /// Where a free table's referee dragged it from, until it is known whether that was a move.
    Cell draggedFrom;

    void setMoved(bool on) {
        moved = on;
        draggedFrom = {};
    }
    bool has(Mark mark) const { return marks.has(mark); }
    bool operator==(const PieceState&) const = default;
};

enum class Superiority : std::uint8_t { None, Attacker, Defender };
inline constexpr std::array superiorityIds{"none", "attacker", "defender"};

/// The shock in hand. It has too many units for a step to hold.
struct Shock {
    /// The first of each is the unit whose type counts.
    Pieces attackers;
    Pieces defenders;
    /// The hexes that the defenders held.
    std::vector<Cell> held;
    /// Leaders killed in it, who count against their side, each with the charisma that he had left.
    std::vector<std::pair<PieceId, int>> fallen;
    /// Attackers whom the pre-shock routs left with no one to fight.
    Pieces freed;
    /// Attackers that have left their hexes.
    Pieces advanced;
    Superiority superiority = Superiority::None;
    bool byPosition = false;
    /// No die has been rolled for it, so it may still be declared afresh.
    bool open = false;
    /// Defenders that retreated before it (S-RBS).
    Pieces withdrawn;
    /// The hexes that its first routed defender ran through.
    std::vector<Cell> routPath;
    /// The hex from which a routed defender left the map.
    Cell exit;
    /// The cavalry that makes the pursuit check, and whether it has failed.
    PieceId pursuer;
    bool pursues = false;
    /// The hex that an attacker chose to advance into.
    Cell slant;
    /// It is part of a pursuit, or a defender routed at the brink or was surrounded (F-PUR-1).
    bool noPursuit = false;
    /// The defender lets the elephant through (F-EL-1).
    bool passThrough = false;
    /// All its defenders had routed before it began.
    bool againstRouters = false;
    /// The pre-shock checks left no one in contact.
    bool decided = false;

    bool operator==(const Shock&) const = default;
};

struct State {
    std::vector<PieceState> pieces;
    /// Each army's own losses.
    std::array<Small, 2> routPoints;
    Shock shock;
    /// Ratings, ground and charts are state, since the referee may correct them.
    std::vector<Counter> counters;
    std::vector<Site> sites;
    Charts charts;
    /// Game turns in SPQR, and player turns in Simple; and the side that is playing.
    Small turn = 1;
    Side side;
    /// The leaders, and the units that each has tried to rally this turn.
    std::vector<std::pair<PieceId, PieceId>> rallyAttempts;
    house::Memory house;
    /// House rules have had their say on the start of the battle.
    bool hasOpened = false;
    /// The referee's own modifier for the roll in hand.
    Small extra;
    bool over = false;
    /// None in a draw.
    Side winner;

    /// It is followed turn by turn, and not on a free table.
    bool strict = false;
    Sequence sequence;
    /// By piece.
    std::vector<Progress> progress;
    /// These two are empty at rest. The shock in hand is taken out of the phase's list.
    std::vector<Shock> shocks;
    March march;

    bool operator==(const State&) const = default;
};

} // namespace acies::gboh
