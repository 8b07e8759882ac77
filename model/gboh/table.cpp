#include "model/gboh/table.h"

#include "model/gboh/catalogue.h"

namespace acies::gboh {

Rules::Rules(Scenario source, Charts itsCharts)
    : scenario(std::move(source)),
      charts(std::move(itsCharts)),
      board(scenario.map.board),
      simple(scenario.ruleset == "simple") {
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                PieceState& state = start.pieces.emplace_back(
                    PieceState{side, board.cell(*piece.at), piece.second ? board.cell(*piece.second) : Cell(),
                               facingOf(piece, army), piece.details.number("hits"),
                               piece.details.number("moved") > 0, static_cast<int>(counters.size())});
                for (const std::string& status : piece.details.words("status"))
                    state.marks.set(*named<Mark>(statusIds, status));
                counters.push_back(counterOf(piece));
            }
        }
    }
}

int Table::tq(PieceId unit) const {
    if ((*this)[unit].has(Mark::Routed))
        return 1;
    return std::max(1, counter(unit).tq - (rules.simple && (*this)[unit].has(Mark::Reduced) ? 2 : 0));
}

bool Table::hasMissiles(PieceId unit) const {
    return counter(unit).missile != Missile::None && (rules.simple || !(*this)[unit].has(Mark::MissileNone));
}

Pieces Table::pieces() const {
    Pieces found;
    for (int index = 0; index < std::ssize(state.pieces); ++index)
        if (state.pieces[index].at)
            found.emplace_back(index);
    return found;
}

Pieces Table::unitsAt(Cell cell) const {
    Pieces found = pieces();
    std::erase_if(found, [&](PieceId piece) {
        return !cell || !isUnit(piece) || ((*this)[piece].at != cell && (*this)[piece].second != cell);
    });
    std::ranges::sort(found, {}, [this](PieceId unit) { return int{(*this)[unit].layer}; });
    return found;
}

Pieces Table::leadersWith(const Pieces& units) const {
    Pieces found = pieces();
    std::erase_if(found, [&](PieceId piece) {
        return isUnit(piece) || std::ranges::none_of(units, [&](PieceId unit) {
                   return (*this)[unit].side == (*this)[piece].side && holds(cellsOf(unit), (*this)[piece].at);
               });
    });
    return found;
}

Cells Table::cellsOf(PieceId piece) const {
    Cells cells{(*this)[piece].at, (*this)[piece].second};
    std::erase(cells, Cell());
    return cells;
}

int Table::distance(PieceId piece, Cell cell) const {
    const PieceState& from = (*this)[piece];
    return std::min(board().distance(from.at, cell),
                    board().distance(from.second ? from.second : from.at, cell));
}

int Table::distance(PieceId piece, PieceId another) const {
    const Cells cells = cellsOf(another);
    return std::min(distance(piece, cells.front()), distance(piece, cells.back()));
}

Terrain Table::terrain(Cell cell) const {
    return named<Terrain>(terrainIds, rules.scenario.map.at(board().hex(cell)).kind).value_or(Terrain::Clear);
}

Cells Table::cellsTo(PieceId unit, Aspect aspect) const {
    const Cells own = cellsOf(unit);
    Cells found;
    for (const Cell half : own)
        for (const Direction side : sidesOf((*this)[unit].facing, aspect))
            if (const Cell cell = next(half, side); cell && !holds(own, cell) && !holds(found, cell))
                found.push_back(cell);
    return found;
}

bool Table::hasTo(PieceId unit, Aspect aspect, PieceId another) const {
    const Cells around = cellsTo(unit, aspect);
    return std::ranges::any_of(cellsOf(another), [&around](Cell cell) { return holds(around, cell); });
}

std::optional<Aspect> Table::aspectOf(PieceId defender, PieceId attacker) const {
    for (const Aspect aspect : {Aspect::Front, Aspect::Flank, Aspect::Rear})
        if (hasTo(defender, aspect, attacker))
            return aspect;
    return std::nullopt;
}

bool Table::controls(PieceId unit, Cell cell) const {
    if (!stands(unit) || !isPassable(cell))
        return false;
    const bool skirmishes = !rules.simple && (is(unit, {UnitType::SK}) || counter(unit).unitClass == "VE");
    if (skirmishes && !hasMissiles(unit) && is(unit, {UnitType::SK}))
        return false;
    return holds(cellsTo(unit, Aspect::Front), cell) ||
           (skirmishes && hasMissiles(unit) && holds(cellsTo(unit, Aspect::Flank), cell));
}

bool Table::isControlledBy(Side side, Cell cell) const {
    return std::ranges::any_of(pieces(), [&](PieceId unit) {
        return (*this)[unit].side == side && distance(unit, cell) == 1 && controls(unit, cell);
    });
}

bool Table::inEnemyZone(PieceId unit) const {
    return std::ranges::any_of(cellsOf(unit),
                               [&](Cell cell) { return isControlledBy(other((*this)[unit].side), cell); });
}

} // namespace acies::gboh
