#include "model/gboh/movement.h"

#include "model/gboh/missiles.h"

namespace acies::gboh {
namespace {

/// The rate of a Roman road is for units that keep clear of the enemy and his missiles.
bool isFarFromEnemy(const Table& table, PieceId unit, Cell cell) {
    return std::ranges::none_of(table.pieces(), [&](PieceId enemy) {
        return table.isUnit(enemy) && table[enemy].side != table[unit].side &&
               table.distance(enemy, cell) <= std::max(2, table.stands(enemy) ? rangeOf(table, enemy) : 0);
    });
}

Cost costOfHalf(const Table& table, PieceId unit, Cell from, Cell to) {
    const Charts& charts = table.charts();
    const char* column = table.is(unit, heavyFoot)        ? "heavy"
                         : table.is(unit, {UnitType::EL}) ? "elephant"
                         : table.is(unit, mounted)        ? "cavalry"
                                                          : "foot";
    Cost cost{.barred = !table.isPassable(to)};
    const auto add = [&](std::string_view row, int timesPoints = 1, int timesHits = 1) {
        const ChartCell points = charts.find(table.rules.simple, "terrain", row, "mp");
        const ChartCell hits = charts.find(table.rules.simple, "terrain", row, column);
        cost.halfPoints +=
            timesPoints * (charts.text(points) == "1/2" ? 1 : 2 * charts.number(points).value_or(0));
        cost.hits += timesHits * charts.number(hits).value_or(0);
        cost.barred = cost.barred || charts.text(hits) == "NA";
        cost.borrowed = cost.borrowed || (table.rules.simple && (points == charts.find("terrain", row, "mp") ||
                                                                 hits == charts.find("terrain", row, column)));
    };
    const Road road = std::min(table.site(from).road, table.site(to).road);
    if (road == Road::Roman && isFarFromEnemy(table, unit, to)) {
        add("roman-road");
    } else {
        add(terrainIds[indexOf(road == Road::Dirt ? Terrain::Clear : table.terrain(to))]);
        if (road == Road::None && table.crossesStream(from, to))
            add("stream");
        if (const int climb = table.level(to) - table.level(from); climb > 1)
            add("up-more", climb, table.is(unit, heavyFoot) ? climb : 1);
        else if (climb != 0)
            add(climb > 0 ? "up" : "down");
    }
    // However a chart is corrected, a step is never free.
    cost.halfPoints = std::max(1, cost.halfPoints);
    return cost;
}

} // namespace

Cost costOf(const Table& table, PieceId unit, const Cells& from, const Cells& to) {
    Cost worst;
    for (std::size_t half = 0; half < to.size(); ++half) {
        if (holds(from, to[half]))
            continue;
        const Cost cost = costOfHalf(table, unit, from[std::min(half, from.size() - 1)], to[half]);
        worst = {std::max(worst.halfPoints, cost.halfPoints), std::max(worst.hits, cost.hits),
                 worst.barred || cost.barred, worst.borrowed || cost.borrowed};
    }
    return worst;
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
            const Cost step = next.stopped ? Cost() : costOf(table, unit, from.at, next.at);
            next.cost = {from.cost.halfPoints + step.halfPoints, from.cost.hits + step.hits, step.barred,
                         from.cost.borrowed || step.borrowed};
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

} // namespace acies::gboh
