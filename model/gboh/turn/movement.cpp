#include "model/gboh/turn/movement.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/shying.h"

namespace acies::gboh {
namespace {

/// The rate of a Roman road is for units that keep clear of the enemy and his missiles.
bool isFarFromEnemy(const Table& table, PieceId unit, Cell cell) {
    return std::ranges::none_of(table.pieces(), [&](PieceId enemy) {
        return table.isUnit(enemy) && table[enemy].side != table[unit].side &&
               table.distance(enemy, cell) <= std::max(2, table.stands(enemy) ? rangeOf(table, enemy) : 0);
    });
}

/// `abreast` is where the other half of a two-hex unit in line stands. What that has paid hits for, this does
/// not (F-MOV-5).
Cost costOfHalf(const Table& table, PieceId unit, Cell from, Cell to, int climbed, Cell abreast) {
    const Charts& charts = table.charts();
    const char* kind = table.is(unit, heavyFoot)                               ? "heavy"
                       : table.is(unit, {UnitType::EL}) || table.mountOf(unit) ? "elephant"
                       : table.is(unit, mounted | UnitTypes{UnitType::Leader}) ? "cavalry"
                                                                               : "foot";
    const int climb = table.level(to) - table.level(from);
    const bool drawsLevel = abreast && table.level(abreast) == table.level(to);
    Cost cost{.barred = !table.isPassable(to), .climb = drawsLevel ? 0 : std::max(0, climb)};
    // F-TER's notes: a column takes no hits for streams or gentle slopes, nor a phalanx for broken ground.
    const bool inColumn = !table.rules.simple && table[unit].has(Mark::Column);
    const bool isSpared = inColumn && table.is(unit, {UnitType::PH});
    const auto add = [&](std::string_view row, int timesPoints = 1, int timesHits = 1) {
        const ChartCell points = charts.find(table.rules.simple, "terrain", row, "mp");
        // A chariot's figures are those of cavalry, except in marsh and on a long climb.
        const char* column =
            table.is(unit, {UnitType::CH}) && (row == "marsh" || row == "up-more") ? "elephant" : kind;
        const ChartCell hits = charts.find(table.rules.simple, "terrain", row, column);
        cost.halfPoints +=
            timesPoints * (charts.text(points) == "1/2" ? 1 : 2 * charts.number(points).value_or(0));
        cost.hits += timesHits * charts.number(hits).value_or(0);
        cost.barred = cost.barred || charts.text(hits) == "NA";
        cost.borrowed = cost.borrowed || (table.rules.simple && (points == charts.find("terrain", row, "mp") ||
                                                                 hits == charts.find("terrain", row, column)));
    };
    const Road road = std::min(table.site(from).road, table.site(to).road);
    if (followsRoad(table, unit, from, to)) {
        add("roman-road");
    } else {
        const Terrain terrain = road == Road::Dirt ? Terrain::Clear : table.terrain(to);
        add(terrainIds[indexOf(terrain)], 1, isSpared && terrain == Terrain::Broken ? 0 : 1);
        if (road == Road::None && table.crossesStream(from, to))
            add("stream", 1, inColumn || (abreast && table.crossesStream(from, abreast)) ? 0 : 1);
        if (climb != 0 && drawsLevel)
            add(climb > 0 ? "up" : "down", std::abs(climb), 0);
        else if (climb > 0 && climbed + climb > 1)
            add("up-more", climb,
                table.is(unit, heavyFoot) ? climb - (isSpared && climbed == 0 ? 1 : 0)
                : climbed > 1             ? 0
                                          : 1);
        else if (climb != 0)
            add(climb > 0 ? "up" : "down", 1, inColumn ? 0 : 1);
    }
    cost.hits += spqr::shyingHits(table, unit, to);
    // However a chart is corrected, a step is never free.
    cost.halfPoints = std::max(1, cost.halfPoints);
    return cost;
}

} // namespace

bool followsRoad(const Table& table, PieceId unit, Cell from, Cell to) {
    return to && std::min(table.site(from).road, table.site(to).road) == Road::Roman &&
           isFarFromEnemy(table, unit, from) && isFarFromEnemy(table, unit, to);
}

Cost costOf(const Table& table, PieceId unit, const Cells& from, const Cells& to, int climbed) {
    Cost worst;
    for (std::size_t half = 0; half < to.size(); ++half) {
        if (holds(from, to[half]))
            continue;
        const bool isInLine = from.size() == 2 && !table[unit].has(Mark::Column);
        const Cost cost = costOfHalf(table, unit, from[std::min(half, from.size() - 1)], to[half], climbed,
                                     isInLine ? from[1 - half] : Cell());
        worst = {std::max(worst.halfPoints, cost.halfPoints), std::max(worst.hits, cost.hits),
                 worst.barred || cost.barred, worst.borrowed || cost.borrowed,
                 std::max(worst.climb, cost.climb)};
    }
    return worst;
}

bool isWheeling(const Table& table, PieceId phalanx, Cell fixed) {
    return std::ranges::any_of(table.pieces(), [&](PieceId one) {
        return table[one].side != table[phalanx].side && !table.is(one, {UnitType::SK}) &&
               table.controls(one, fixed);
    });
}

int terrainHits(const Table& table, PieceId unit, const Cells& to) {
    return table.isUnit(unit) ? costOf(table, unit, table.cellsOf(unit), to).hits : 0;
}

std::vector<Way> waysOf(const Table& table, PieceId unit,
                        const std::function<bool(const Way& from, Direction, Way& next)>& allows) {
    std::vector<Way> ways{{table.cellsOf(unit)}};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const Way from = ways[index];
        for (const Direction direction : allDirections) {
            if (from.stopped)
                break;
            Way next{shifted(table, from.at, direction), from.path, from.cost, from.passed};
            next.path.push_back(next.at.front());
            next.stopped = holds(next.at, Cell());
            const Cost step = next.stopped ? Cost() : costOf(table, unit, from.at, next.at, from.cost.climb);
            next.cost = {from.cost.halfPoints + step.halfPoints, from.cost.hits + step.hits, step.barred,
                         from.cost.borrowed || step.borrowed, from.cost.climb + step.climb};
            if (step.barred || !allows(from, direction, next))
                continue;
            ways[index].continues = true;
            const auto same = std::find_if(
                ways.begin() + static_cast<std::ptrdiff_t>(index) + 1, ways.end(), [&next](const Way& way) {
                    return way.at == next.at && way.cost.halfPoints == next.cost.halfPoints;
                });
            if (same == ways.end())
                ways.push_back(std::move(next));
            else if (next.cost.hits < same->cost.hits)
                *same = std::move(next);
        }
    }
    ways.erase(ways.begin());
    return ways;
}

Pieces othersAt(const Table& table, PieceId unit, const Cells& cells) {
    Pieces found;
    for (const Cell cell : cells)
        std::ranges::copy_if(table.unitsAt(cell), std::back_inserter(found), [&](PieceId there) {
            return table[there].at != table[unit].at && !holds(found, there) && !table.makesWayFor(there, unit);
        });
    return found;
}

std::vector<Way> distinct(std::vector<Way> ways) {
    std::ranges::stable_sort(ways, {}, [](const Way& way) { return way.cost.hits; });
    std::vector<Way> found;
    for (const Way& way : ways)
        if (std::ranges::count(found, way.at, &Way::at) == 0)
            found.push_back(way);
    return found;
}

const Way& wayTo(const std::vector<Way>& ways, Cell end) {
    return *std::ranges::find(ways, end, [](const Way& way) { return way.at.front(); });
}

} // namespace acies::gboh
