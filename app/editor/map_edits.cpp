#include "app/editor/map_edits.h"

#include "app/editor/references.h"
#include "app/paint/hex_layout.h"

#include <set>

namespace acies::editor {

void paintGround(Scenario& scenario, Hex hex, const std::string& kind) {
    Ground ground = scenario.map.at(hex);
    if (kind == "clear") {
        ground = {.level = ground.level, .label = ground.label};
    } else if (const auto road = named<Road>(roadIds, kind)) {
        ground.road = *road;
    } else if (kind == "stream") {
        ground.streams =
            ground.streams.empty() ? Directions{Direction::NorthEast, Direction::NorthWest} : ground.streams;
    } else if (kind == "hill") {
        ground.hill = true;
    } else if (ground.kind != kind) {
        ground.kind = kind;
        ground.sides = {};
    }
    scenario.map.set(hex, ground);
}

void turnGround(Scenario& scenario, Hex hex) {
    const auto turn = [](Directions sides) {
        Directions result;
        for (const Direction direction : allDirections)
            result.set(turned(direction, 1), sides.has(direction));
        return result;
    };
    Ground ground = scenario.map.at(hex);
    if (ground.kind == "rampart")
        ground.sides = turn(protectedSides(Board(scenario.map.board), hex, ground));
    ground.streams = turn(ground.streams);
    scenario.map.set(hex, ground);
}

std::vector<Hex> lineOf(const Board& board, Hex from, Hex to) {
    const QLineF line(paint::centreOf(from), paint::centreOf(to));
    const int steps = distance(from, to);
    std::vector<Hex> found{from};
    for (int step = 1; step <= steps; ++step) {
        // Along a hexside the line keeps to one side of it, unless that is off the board.
        const QPointF point = line.pointAt(static_cast<qreal>(step) / steps);
        const Hex hex = paint::hexAt(board, point + QPointF(0.2, 0.1));
        found.push_back(board.contains(hex) ? hex : paint::hexAt(board, point - QPointF(0.2, 0.1)));
    }
    std::erase_if(found, [&board](Hex hex) { return !board.contains(hex); });
    return found;
}

std::vector<Hex> regionOf(const Board& board, const Map& map, Hex start) {
    const auto look = [&map](Hex hex) {
        return std::tie(map.at(hex).hill, map.at(hex).kind, map.at(hex).level);
    };
    std::set<Hex> seen{start};
    std::vector<Hex> found{start};
    for (std::size_t index = 0; index < found.size(); ++index)
        for (const Direction way : allDirections)
            if (const Hex next = neighbour(found[index], way);
                board.contains(next) && look(next) == look(start) && seen.insert(next).second)
                found.push_back(next);
    return found;
}

std::vector<Hex> boxOf(const Board& board, Hex one, Hex another) {
    std::vector<Hex> found;
    for (int y = std::min(one.y, another.y); y <= std::max(one.y, another.y); ++y)
        for (int x = std::min(one.x, another.x); x <= std::max(one.x, another.x); ++x)
            if (board.contains({x, y}))
                found.push_back({x, y});
    return found;
}

std::optional<Hex> carried(Hex hex, const Board& before, const Board& after, Hex by) {
    const std::optional<Hex> same = after.isNumbered() ? after.parse(before.name(hex)) : hex;
    return same ? std::optional(Hex{same->x + by.x, same->y + by.y}) : std::nullopt;
}

Hex shiftToAnchor(const Board& before, const Board& after, int across, int up) {
    Hexes old;
    for (const Hex hex : before.hexes())
        if (const auto same = carried(hex, before, after, {}))
            old.push_back(*same);
    if (old.empty())
        return {};
    const auto along = [&](int Hex::* axis, int halves) {
        const auto anchor = [&](const auto& hexes) {
            const auto [low, high] = std::ranges::minmax(hexes, {}, axis);
            return (2 - halves) * (low.*axis) + halves * (high.*axis);
        };
        return (anchor(after.hexes()) - anchor(old)) / 2;
    };
    const Hex by{along(&Hex::x, across), along(&Hex::y, up)};
    if ((by.x + by.y) % 2 == 0)
        return by;
    // Rows are staggered, so the map must go half a hex one way or the other.
    const auto kept = [&](Hex shift) {
        return std::ranges::count_if(
            old, [&](Hex hex) { return after.contains({hex.x + shift.x, hex.y + shift.y}); });
    };
    return std::ranges::max({Hex{by.x - 1, by.y}, Hex{by.x + 1, by.y}}, {}, kept);
}

void reshape(Scenario& scenario, const BoardShape& shape, Hex by) {
    const Board before(scenario.map.board);
    const Board after(shape);
    const auto moved = [&](std::optional<Hex> hex) {
        hex = hex ? carried(*hex, before, after, by) : hex;
        return hex && after.contains(*hex) ? hex : std::nullopt;
    };
    const auto moveAll = [&moved](Hexes& hexes) {
        for (const Hex hex : std::exchange(hexes, {}))
            if (const auto to = moved(hex))
                hexes.push_back(*to);
        std::ranges::sort(hexes);
    };
    for (const auto& [hex, ground] : std::exchange(scenario.map, {shape}).ground)
        if (const auto to = moved(hex))
            scenario.map.set(*to, ground);
    for (Zone& zone : scenario.zones)
        moveAll(zone.hexes);
    forEachSetting(scenario, [&moveAll](const Field& /*field*/, Value& value) {
        if (auto* hexes = std::get_if<Hexes>(&value))
            moveAll(*hexes);
    });
    for (int index = 0; Piece* piece = scenario.piece(index); ++index) {
        piece->at = piece->second && !moved(piece->second) ? std::nullopt : moved(piece->at);
        piece->second = piece->at ? moved(piece->second) : std::nullopt;
    }
}

} // namespace acies::editor
