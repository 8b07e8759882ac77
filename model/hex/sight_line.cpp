#include "model/hex/sight_line.h"

#include <algorithm>

namespace acies {
namespace {

/// With y tripled, every corner of every hex has whole coordinates.
struct Point {
    int x;
    int y;
};

constexpr std::array<Point, 6> corners{{{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}}};

Point between(Hex from, Hex to) {
    return {to.x - from.x, 3 * (to.y - from.y)};
}

/// The true scalar product, up to a constant: a unit of x is the square root of 3 times a unit of y.
int dot(Point a, Point b) {
    return 3 * a.x * b.x + a.y * b.y;
}

} // namespace

SightLine sightLine(Hex from, Hex to) {
    SightLine line;
    const Point along = between(from, to);
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x) - 1; x <= std::max(from.x, to.x) + 1; ++x) {
            const Hex hex{x, y};
            const Point centre = between(from, hex);
            const int progress = dot(centre, along);
            if ((x + y - from.x - from.y) % 2 != 0 || progress <= 0 || progress >= dot(along, along))
                continue;
            int left = 0;
            int right = 0;
            for (const Point corner : corners) {
                const int turn = along.x * (centre.y + corner.y) - along.y * (centre.x + corner.x);
                left += turn > 0 ? 1 : 0;
                right += turn < 0 ? 1 : 0;
            }
            if (left > 0 && right > 0)
                line.crossed.push_back(hex);
            else if (left + right == 4)
                (left > 0 ? line.left : line.right).push_back(hex);
        }
    }
    return line;
}

Directions entrySides(Hex from, Hex to) {
    Directions sides;
    int best = 0;
    for (const Direction direction : allDirections) {
        const int facing = dot(between(to, neighbour(to, direction)), between(to, from));
        if (facing > best)
            sides = {};
        best = std::max(best, facing);
        sides.set(direction, facing == best);
    }
    return sides;
}

} // namespace acies
