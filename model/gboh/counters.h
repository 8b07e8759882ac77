// What a counter carries (G-UNIT, G-LDR), and which way it points (G-FACE).
#pragma once

#include "model/hex/hex.h"

#include <optional>
#include <string>
#include <string_view>

namespace acies::gboh {

enum class UnitType : std::uint8_t { PH, HI, LG, MI, BI, LP, LI, SK, HC, RC, LN, LC, EL, CH, Leader };
using UnitTypes = EnumSet<UnitType>;
inline constexpr std::array typeIds{"PH", "HI", "LG", "MI", "BI", "LP", "LI",    "SK",
                                    "HC", "RC", "LN", "LC", "EL", "CH", "leader"};
inline constexpr UnitTypes cavalry{UnitType::HC, UnitType::RC, UnitType::LN, UnitType::LC};
inline constexpr UnitTypes mounted = cavalry | UnitTypes{UnitType::EL, UnitType::CH};
inline constexpr UnitTypes heavyFoot{UnitType::PH, UnitType::HI};

enum class Missile : std::uint8_t { None, Bow, Sling, Javelin };
inline constexpr std::array missileIds{"", "A", "S", "J"};

/// The index of a word in a list of ids.
template <class Enum, std::size_t size>
constexpr std::optional<Enum> named(const std::array<const char*, size>& ids, std::string_view id) {
    for (std::size_t index = 0; index < size; ++index)
        if (id == ids[index])
            return static_cast<Enum>(index);
    return std::nullopt;
}

struct Counter {
    UnitType type = UnitType::Leader;
    /// The full side's.
    int tq = 0;
    int size = 0;
    int ma = 0;
    Missile missile = Missile::None;
    std::string unitClass;
    /// Empty matches any.
    std::string colour;
    bool hasReducedSide = false;

    int initiative = 0;
    int range = 0;
    int charisma = 0;
};

/// D0 to D5, counted round and round (G-HEX-2).
constexpr Direction direction(int number) {
    return allDirections[((3 - number) % 6 + 6) % 6];
}

enum class Aspect : std::uint8_t { Front, Flank, Rear };
inline constexpr std::array aspectIds{"front", "flank", "rear"};
inline constexpr std::array facingIds{"F0", "F1", "F2", "F3", "F4", "F5"};

/// The two sides of a hex that are that aspect of a unit facing that corner (G-FACE-2).
constexpr std::array<Direction, 2> sidesOf(int facing, Aspect aspect) {
    constexpr std::array<std::array<int, 2>, 3> turns{{{0, 1}, {2, 5}, {3, 4}}};
    return {direction(facing + turns[indexOf(aspect)][0]), direction(facing + turns[indexOf(aspect)][1])};
}

/// The corner that looks toward an edge.
constexpr int facingToward(Edge edge) {
    return edge == Edge::Top ? 1 : 4;
}

} // namespace acies::gboh
