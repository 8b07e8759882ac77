// What a counter carries (G-UNIT, G-LDR), and which way it points (G-FACE).
#pragma once

#include "model/hex/hex.h"

#include <optional>
#include <string>
#include <string_view>

namespace acies::gboh {

enum class UnitType : std::uint8_t { PH, HI, LG, MI, BI, LP, LI, SK, HC, RC, LN, LC, EL, CH, SC, Leader };
using UnitTypes = EnumSet<UnitType>;
inline constexpr std::array typeIds{"PH", "HI", "LG", "MI", "BI", "LP", "LI", "SK",
                                    "HC", "RC", "LN", "LC", "EL", "CH", "SC", "leader"};
inline constexpr UnitTypes cavalry{UnitType::HC, UnitType::RC, UnitType::LN, UnitType::LC};
inline constexpr UnitTypes mounted = cavalry | UnitTypes{UnitType::EL, UnitType::CH};
inline constexpr UnitTypes heavyFoot{UnitType::PH, UnitType::HI};

enum class Missile : std::uint8_t { None, Bow, Sling, Javelin, Bolt };
inline constexpr std::array missileIds{"", "A", "S", "J", "B"};

/// A leader whose powers are not the usual ones (F-ROME, F-EL-8).
enum class Rank : std::uint8_t { None, Tribune, Prefect, CavalryPrefect, Proconsul, ElephantLeader };
inline constexpr std::array rankIds{"",          "tribune",        "prefect", "cavalry-prefect",
                                    "proconsul", "elephant-leader"};
inline constexpr EnumSet<Rank> juniorRanks{Rank::Tribune, Rank::Prefect, Rank::CavalryPrefect};

enum class Rating : std::uint8_t { Tq, Size, Ma, Initiative, Range, Charisma };
using Ratings = EnumSet<Rating>;
inline constexpr std::array ratingIds{"tq", "size", "ma", "initiative", "range", "charisma"};
inline constexpr std::array unitRatings{Rating::Tq, Rating::Size, Rating::Ma};
inline constexpr std::array leaderRatings{Rating::Initiative, Rating::Range, Rating::Charisma};
/// The least and the most that each can be.
inline constexpr std::array<std::array<int, 2>, 6> ratingBounds{
    {{1, 9}, {1, 99}, {0, 99}, {0, 9}, {0, 99}, {0, 9}}};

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
    bool heroic = false;
    /// A tribune, prefect or replacement (F-VIC).
    bool junior = false;

    bool twoHexes = false;
    Rank rank = Rank::None;
    /// It belongs to a legion's allied wing.
    bool ala = false;
    /// A leader's elephant (F-EL-7).
    bool isMount = false;
    /// Our guesses, as against what is printed on the counter.
    Ratings reconstructed;

    int& operator[](Rating rating) { return this->*members[indexOf(rating)]; }
    int operator[](Rating rating) const { return this->*members[indexOf(rating)]; }
    const std::array<Rating, 3>& ratings() const {
        return type == UnitType::Leader ? leaderRatings : unitRatings;
    }
    /// F-VIC
    int routPoints() const {
        if (isMount || rank == Rank::ElephantLeader)
            return 0;
        if (type == UnitType::Leader)
            return junior ? initiative : 5 * initiative;
        return type == UnitType::SK || type == UnitType::EL ? 2 : type == UnitType::PH ? 2 * tq : tq;
    }
    bool operator==(const Counter&) const = default;

    static constexpr std::array members{&Counter::tq,         &Counter::size,  &Counter::ma,
                                        &Counter::initiative, &Counter::range, &Counter::charisma};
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

/// The side that a column faces. One of two hexes marches along its own length.
constexpr Direction columnHeading(int facing, bool twoHexes) {
    return direction(facing + (twoHexes ? 2 : 0));
}

/// The other hex of a two-hex unit that stands in this one, as a file lists them.
constexpr Hex secondHex(Hex first, int facing) {
    const auto [one, another] = sidesOf(facing, Aspect::Flank);
    return std::max(neighbour(first, one), neighbour(first, another));
}

/// The corner that looks toward an edge.
constexpr int facingToward(Edge edge) {
    return edge == Edge::Top ? 1 : 4;
}

} // namespace acies::gboh
