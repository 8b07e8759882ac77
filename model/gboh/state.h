// All that changes in a battle of Great Battles of History.
#pragma once

#include "model/play/event.h"

namespace acies::gboh {

enum class Terrain : std::uint8_t { Clear, Woods, Broken, Marsh, Village, River };
inline constexpr std::array terrainIds{"clear", "woods", "broken", "marsh", "village", "river"};

enum class Mark : std::uint8_t {
    Routed,
    Depleted,
    Reduced,
    MissileLow,
    MissileNone,
    // These last for one action.
    /// Has passed a saving roll in this combat.
    Saved,
    /// Has been found to rout, and is yet to run.
    Broken
};
inline constexpr std::array statusIds{"routed", "depleted", "reduced", "missile-low", "missile-none"};

struct PieceState {
    Side side;
    /// None once it is eliminated.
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

    bool has(Mark mark) const { return marks.has(mark); }
    bool operator==(const PieceState&) const = default;
};

using Pieces = std::vector<PieceId>;
enum class Superiority : std::uint8_t { None, Attacker, Defender };
inline constexpr std::array superiorityIds{"none", "attacker", "defender"};

/// The shock in hand. It has too many units for a step to hold.
struct Shock {
    /// The first of each is the unit whose type counts.
    Pieces attackers;
    Pieces defenders;
    /// The hexes that the defenders held.
    std::vector<Cell> held;
    /// Leaders killed in it, who count against their side.
    Pieces fallen;
    Superiority superiority = Superiority::None;
    bool byPosition = false;

    bool operator==(const Shock&) const = default;
};

struct State {
    std::vector<PieceState> pieces;
    /// Each army's own losses.
    std::array<Small, 2> routPoints;
    Shock shock;

    bool operator==(const State&) const = default;
};

} // namespace acies::gboh
