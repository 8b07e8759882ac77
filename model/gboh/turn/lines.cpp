#include "model/gboh/turn/lines.h"

namespace acies::gboh {
namespace {

class LineTracer {
public:
    LineTracer(const Table& table, PieceId unit, const Pieces& candidates, int spacing)
        : m_table(table), m_candidates(candidates), m_spacing(spacing), m_line(table.stackOf(unit)) {
        std::erase_if(m_line, [&](PieceId one) { return one != unit && !holds(candidates, one); });
    }

    /// Takes in whoever is next to any of the line in those directions.
    void spread(const std::vector<std::vector<Direction>>& fans, bool alike) {
        // The line grows as it is walked.
        for (std::size_t walked = 0; walked < m_line.size();) {
            const PieceId unit = m_line[walked++];
            for (const std::vector<Direction>& ways : fans)
                std::ranges::for_each(neighbours(unit, ways, alike), [this](PieceId one) { add(one); });
        }
    }

    /// One behind another, with no two side by side.
    void follow(PieceId unit, const std::vector<Direction>& ways) {
        for (Pieces next = neighbours(unit, ways, true); !next.empty();
             next = neighbours(next.front(), ways, true))
            add(next.front());
    }

    Pieces line() && {
        std::ranges::sort(m_line);
        return std::move(m_line);
    }

private:
    void add(PieceId unit) {
        for (const PieceId one : m_table.stackOf(unit))
            if (holds(m_candidates, one) && !holds(m_line, one))
                m_line.push_back(one);
    }

    bool isGap(Side side, Cell cell, const Pieces& there) const {
        if (m_table.rules.simple)
            return there.empty();
        return !m_table.isControlledBy(other(side), cell) &&
               (there.empty() || (there.size() == 1 && m_table[there.front()].side == side &&
                                  m_table.skirmishes(there.front())));
    }

    /// Those that are not in the line yet, the nearest first.
    Pieces neighbours(PieceId unit, const std::vector<Direction>& ways, bool alike) const {
        Pieces found;
        Cells edge = m_table.cellsOf(unit);
        for (int step = 0; step < m_spacing; ++step) {
            for (const Cell from : std::exchange(edge, {})) {
                for (const Direction way : ways) {
                    const Cell cell = m_table.next(from, way);
                    const Pieces there = m_table.unitsAt(cell);
                    const auto member = std::ranges::find_first_of(there, m_candidates);
                    if (member != there.end() && !holds(m_line, *member) &&
                        (!alike || m_table[*member].facing == m_table[unit].facing))
                        found.push_back(*member);
                    else if (cell && member == there.end() && isGap(m_table[unit].side, cell, there))
                        edge.push_back(cell);
                }
            }
        }
        return found;
    }

    const Table& m_table;
    const Pieces& m_candidates;
    int m_spacing;
    Pieces m_line;
};

} // namespace

Pieces lineThrough(const Table& table, PieceId unit, const Pieces& candidates, int spacing, Shape shape) {
    LineTracer tracer(table, unit, candidates, spacing);
    const auto toThe = [facing = table[unit].facing](Aspect aspect) {
        const auto [one, another] = sidesOf(facing, aspect);
        return std::vector{one, another};
    };
    if (shape == Shape::Abreast) {
        tracer.spread({{toThe(Aspect::Flank).front()}, {toThe(Aspect::Flank).back()}}, true);
    } else if (shape == Shape::Loose) {
        tracer.spread({{allDirections.begin(), allDirections.end()}}, false);
    } else {
        tracer.follow(unit, toThe(Aspect::Front));
        tracer.follow(unit, toThe(Aspect::Rear));
    }
    return std::move(tracer).line();
}

Pieces unitsOfTypes(const Table& table, Side side, UnitTypes types) {
    Pieces found = table.pieces();
    std::erase_if(found, [&](PieceId unit) {
        return table[unit].side != side || !table.stands(unit) || !table.is(unit, types);
    });
    return found;
}

Pieces tabledLineThrough(const Table& table, PieceId unit) {
    const Side side = table[unit].side;
    Pieces longest = table.stackOf(unit);
    for (const LineKind& kind : table.rules.armies.lines[side.index()]) {
        if (!table.is(unit, kind.types))
            continue;
        Pieces line =
            lineThrough(table, unit, unitsOfTypes(table, side, kind.types), kind.spacing, Shape::Abreast);
        if (line.size() > longest.size())
            longest = std::move(line);
    }
    return longest;
}

} // namespace acies::gboh
