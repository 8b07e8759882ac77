#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

namespace acies::paint {
namespace {

/// The way off the board that bends least from `from`.
std::optional<Direction> exitFrom(const Board& board, Hex hex, Direction from) {
    for (const int sixths : {3, 2, 4})
        if (!board.contains(neighbour(hex, turned(from, sixths))))
            return turned(from, sixths);
    return std::nullopt;
}

} // namespace

Course courseThrough(const Scene& scene, Hex hex, bool (*joins)(std::string_view kind)) {
    Course course;
    std::vector<Direction> ends;
    for (const Direction direction : allDirections) {
        const Hex next = neighbour(hex, direction);
        if (scene.board.contains(next) && joins(scene.drawnKind(next))) {
            course.joined.set(direction);
            ends.push_back(direction);
        }
    }
    if (ends.empty()) {
        course.path = outline("M-42 0 C-14 -12 14 12 42 0");
        return course;
    }
    // Two ends side by side are one broad stream, which leaves the board as a single one does.
    const bool broad = ends.size() == 2 && distance(neighbour(hex, ends[0]), neighbour(hex, ends[1])) == 1;
    if (const auto exit = exitFrom(scene.board, hex, ends[0]); exit && (ends.size() == 1 || broad)) {
        ends.push_back(*exit);
        course.path.moveTo(3.4 * sideMiddle(*exit));
        course.path.lineTo(sideMiddle(*exit));
    }
    if (ends.size() == 1) {
        course.path.moveTo(sideMiddle(ends[0]));
        course.path.lineTo(-0.45 * sideMiddle(ends[0]));
    }
    for (std::size_t first = 0; first < ends.size(); ++first) {
        for (std::size_t second = first + 1; second < ends.size(); ++second) {
            const QPointF from = sideMiddle(ends[first]);
            const QPointF to = sideMiddle(ends[second]);
            course.path.moveTo(from);
            course.path.cubicTo(from * 0.3, to * 0.3, to);
        }
    }
    return course;
}

} // namespace acies::paint
