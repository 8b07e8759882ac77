#include "model/gboh/table.h"

#include "model/gboh/catalogue.h"
#include "model/gboh/totals.h"

namespace acies::gboh {

Rules::Rules(Scenario source, const Charts& charts)
    : scenario(std::move(source)),
      board(scenario.map.board),
      simple(scenario.ruleset == "simple"),
      ids(pieceIds(scenario)) {
    const Settings settings = withDefaults(scenario.settings, catalogue().settingFields);
    pursuit = !simple && settings.flag("pursuit");
    recovery = !simple || settings.flag("recovery-in-simple");
    const bool isReconstruction = !scenario.reconstruction.empty();
    start.charts = charts;
    start.side = Side(scenario.firstArmy());
    for (const Hex hex : board.hexes()) {
        const Ground& ground = scenario.map.at(hex);
        start.sites.push_back(
            {named<Terrain>(terrainIds, ground.kind).value_or(Terrain::Clear), ground.level, ground.road,
             ground.streams,
             isReconstruction && !std::ranges::binary_search(settings.hexes("known-hexes"), hex)});
    }
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        withdrawsAt[side.index()] = withdrawalLevel(army);
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                const bool leftOut = simple && piece.details.flag("spqr-only");
                PieceState& state = start.pieces.emplace_back(
                    PieceState{side, leftOut ? Cell() : board.cell(*piece.at),
                               piece.second ? board.cell(*piece.second) : Cell(), facingOf(piece, army),
                               piece.details.number("hits"), piece.details.number("moved") > 0,
                               static_cast<int>(start.counters.size())});
                for (const std::string& status : piece.details.words("status"))
                    state.marks.set(*named<Mark>(statusIds, status));
                Counter& counter = start.counters.emplace_back(counterOf(piece));
                for (const Rating rating : counter.ratings())
                    counter.reconstructed.set(rating, isReconstruction && !holds(piece.details.words("known"),
                                                                                 ratingIds[indexOf(rating)]));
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
    Pieces found;
    for (int index = 0; cell && index < pieceCount(); ++index)
        if ((state.pieces[index].at == cell || state.pieces[index].second == cell) && isUnit(PieceId(index)))
            found.emplace_back(index);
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

bool Table::crossesStream(Cell from, Cell to) const {
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return next(from, way) == to && (site(from).streams.has(way) || site(to).streams.has(turned(way, 3)));
    });
}

Pieces Table::enemiesFacing(PieceId unit) const {
    Pieces found;
    for (const Cell cell : cellsTo(unit, Aspect::Front))
        for (const PieceId there : unitsAt(cell))
            if ((*this)[there].side != (*this)[unit].side && !holds(found, there))
                found.push_back(there);
    return found;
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
