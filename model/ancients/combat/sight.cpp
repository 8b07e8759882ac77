#include "model/ancients/combat/sight.h"

#include "model/hex/sight_line.h"

namespace acies::ancients {
namespace {

/// Lines are worked out once, from the origin.
const SightLine& lineBy(Hex offset) {
    constexpr int rows = 2 * longestRange + 1;
    const auto placeOf = [](Hex hex) { return (hex.x + 2 * longestRange) * rows + hex.y + longestRange; };
    static const std::vector<SightLine> lines = [&] {
        std::vector<SightLine> made(placeOf({2 * longestRange, longestRange}) + 1);
        for (int y = -longestRange; y <= longestRange; ++y)
            for (int x = -2 * longestRange + std::abs(y); x <= 2 * longestRange - std::abs(y); x += 2)
                made[placeOf({x, y})] = x == 0 && y == 0 ? SightLine{} : sightLine({0, 0}, {x, y});
        return made;
    }();
    if (distance({0, 0}, offset) > longestRange)
        throw std::out_of_range("no missile reaches that far");
    return lines[placeOf(offset)];
}

Refusal obstruction(const Table& table, Cell from, Cell to, Cell cell) {
    if (!cell)
        return table.event("los.edge"_rule, "sight.edge"_say);
    if (const PieceId piece = table.pieceAt(cell))
        return table.event("los.obstruction"_rule, "sight.piece"_say, piece);
    const HexFacts& facts = table.facts(cell);
    const auto joinsBothEnds = [&](int HexFacts::* number) {
        return facts.*number != 0 && table.facts(from).*number == facts.*number &&
               table.facts(to).*number == facts.*number;
    };
    if (table.terrain(cell).blocksSight && !joinsBothEnds(&HexFacts::wallNumber))
        return table.event("los.obstruction"_rule, "sight.terrain"_say, table.terrain(cell), cell);
    if (table.rules.levelsRule) {
        if (facts.level > table.facts(from).level)
            return table.event("elevation"_rule, "sight.higher"_say, cell);
    } else if (facts.hill && !joinsBothEnds(&HexFacts::hillNumber)) {
        return table.event("los.hill"_rule, "sight.terrain"_say, Term{"terrain", "hill"}, cell);
    }
    return std::nullopt;
}

} // namespace

bool obstructs(const Table& table, Cell from, Cell to, Cell cell) {
    return obstruction(table, from, to, cell).has_value();
}

[[gnu::noinline]] Refusal whyNoSight(const Table& table, Cell from, Cell to) {
    const Hex start = table.board().hex(from);
    const Hex end = table.board().hex(to);
    const auto firstIn = [&](const std::vector<Hex>& hexes) -> Refusal {
        for (const Hex hex : hexes)
            if (Refusal found =
                    obstruction(table, from, to, table.board().cell({start.x + hex.x, start.y + hex.y})))
                return found;
        return std::nullopt;
    };
    const SightLine& line = lineBy({end.x - start.x, end.y - start.y});
    if (Refusal crossed = firstIn(line.crossed))
        return crossed;
    const Refusal left = firstIn(line.left);
    const Refusal right = left ? firstIn(line.right) : std::nullopt;
    if (!right)
        return std::nullopt;
    const bool byEdge = left->rule.id == "los.edge"_rule || right->rule.id == "los.edge"_rule;
    return byEdge ? table.event("los.edge"_rule, "sight.edge"_say)
                  : table.event("los.hexside"_rule, "sight.both-sides"_say);
}

} // namespace acies::ancients
