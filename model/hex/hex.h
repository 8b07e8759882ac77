// Doubled coordinates (board.coords): y counts rows up from the bottom, x counts half hexes from the left.
#pragma once

#include "model/base/enum_set.h"
#include "model/base/lists.h"
#include "model/base/small.h"

#include <array>
#include <compare>

namespace acies {

struct Hex {
    int x = 0;
    int y = 0;

    bool operator==(const Hex&) const = default;
    /// Row by row, from the bottom left.
    constexpr std::strong_ordering operator<=>(const Hex& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// A hex of one board, by its place in that board's list.
using Cell = Id<struct CellTag>;

/// The sides of a hex, anticlockwise. North is the top of the board.
enum class Direction : std::uint8_t { East, NorthEast, NorthWest, West, SouthWest, SouthEast };
using Directions = EnumSet<Direction>;

inline constexpr std::array<Direction, 6> allDirections{Direction::East,      Direction::NorthEast,
                                                        Direction::NorthWest, Direction::West,
                                                        Direction::SouthWest, Direction::SouthEast};

/// The side of the board where an army sits.
enum class Edge : std::uint8_t { Bottom, Top };

/// Turned anticlockwise by that many sides.
constexpr Direction turned(Direction direction, int sixths) {
    return allDirections[(indexOf(direction) + sixths) % allDirections.size()];
}

constexpr Hex neighbour(Hex hex, Direction direction) {
    constexpr std::array<Hex, 6> steps{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
    return {hex.x + steps[indexOf(direction)].x, hex.y + steps[indexOf(direction)].y};
}

constexpr int distance(Hex from, Hex to) {
    const int across = std::max(from.x - to.x, to.x - from.x);
    const int rows = std::max(from.y - to.y, to.y - from.y);
    return std::max(rows, (rows + across) >> 1);
}

/// The two directions that lead toward an edge.
constexpr std::array<Direction, 2> toward(Edge edge) {
    return edge == Edge::Bottom ? std::array{Direction::SouthWest, Direction::SouthEast}
                                : std::array{Direction::NorthWest, Direction::NorthEast};
}

} // namespace acies
