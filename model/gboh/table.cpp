#include "model/gboh/table.h"

#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/totals.h"
#include "model/gboh/special/house_world.h"
#include "model/gboh/spqr/elephant_command.h"

namespace acies::gboh {

Rules::Rules(Scenario source, const Charts& charts, bool strict)
    : scenario(strict ? spqr::withElephantLeaders(std::move(source)) : std::move(source)),
      board(scenario.map.board),
      simple(scenario.ruleset == "simple"),
      armies(scenario),
      unconfirmed(scenario, charts),
      book(scenario),
      ids(pieceIds(scenario)) {
    const Settings settings = withDefaults(scenario.settings, catalogue().settingFields);
    pursuit = !simple && settings.flag("pursuit");
    recovery = !simple || settings.flag("recovery-in-simple");
    rampageCompass = named<int>(compassIds, settings.text("rampage-compass")).value_or(0);
    const bool isReconstruction = !scenario.reconstruction.empty();
    start.charts = charts;
    start.strict = strict;
    start.progress.resize(ids.size());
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
                Counter counter = counterOf(piece);
                const bool leftOut = counter.rank == Rank::ElephantLeader ||
                                     (simple && (counter.isMount || piece.details.flag("spqr-only")));
                PieceState& state = start.pieces.emplace_back(
                    PieceState{side, leftOut ? Cell() : board.cell(*piece.at),
                               piece.second ? board.cell(*piece.second) : Cell(), facingOf(piece, army),
                               piece.details.number("hits"), piece.details.number("moved") > 0,
                               static_cast<int>(start.counters.size())});
                for (const std::string& status : piece.details.words("status"))
                    state.marks.set(*named<Mark>(statusIds, status));

                for (const Rating rating : counter.ratings())
                    counter.reconstructed.set(rating, isReconstruction && !holds(piece.details.words("known"),
                                                                                 ratingIds[indexOf(rating)]));
                start.counters.push_back(std::move(counter));
            }
        }
    }
    compileHouseRules(*this);
}

int Table::figure(Point point) const {
    const std::size_t index = indexOf(point);
    const auto answer = index < settablePoints ? charts().answer(rules.unconfirmed.cells[index]) : std::nullopt;
    return rules.unconfirmed.stated[index].value_or(answer.value_or(pointFacts[index].usual));
}

int Table::tq(PieceId unit) const {
    if ((*this)[unit].has(Mark::Routed))
        return 1;
    return std::max(1, counter(unit).tq -
                           ((*this)[unit].has(rules.simple ? Mark::Reduced : Mark::Column) ? 2 : 0));
}

bool Table::hasMissiles(PieceId unit) const {
    return counter(unit).missile != Missile::None &&
           (!tracksAmmunition() || !(*this)[unit].has(Mark::MissileNone));
}

bool Table::mayStack(PieceId unit, PieceId another) const {
    const auto isFit = [this](PieceId one) {
        return isLegionFoot(one) && stands(one) && !(*this)[one].second && !(*this)[one].has(Mark::Column);
    };
    const auto isPhalanx = [this](PieceId one) {
        return is(one, {UnitType::PH}) && stands(one) && (*this)[one].second && !(*this)[one].has(Mark::Column);
    };
    const Side side = (*this)[unit].side;
    if (side != (*this)[another].side)
        return false;
    if (isPhalanx(unit) && isPhalanx(another))
        return rules.book.doubleDepth[side.index()];
    return isFit(unit) && isFit(another) && (!rules.simple || plays(Point::PairsStack));
}

bool Table::passesFreely(PieceId mover, PieceId passed) const {
    const std::string& one = counter(mover).colour;
    const std::string& another = counter(passed).colour;
    const bool alike = one.empty() || another.empty() || one == another;
    return is(mover, {UnitType::SK}) ||
           (alike && !is(passed, mounted) &&
            (skirmishes(mover) || (isLegionFoot(mover) && stackOf(passed).size() == 1)));
}

bool Table::sharesItsHex(PieceId mount) const {
    const PieceState& own = (*this)[mount];
    for (int index = 0; own.at && !own.has(Mark::Routed) && index < pieceCount(); ++index)
        if (const PieceId piece(index);
            (state.pieces[index].at == own.at || state.pieces[index].second == own.at) &&
            !is(piece, {UnitType::Leader}) && (!counter(piece).isMount || piece < mount))
            return true;
    return false;
}

PieceId Table::mountOf(PieceId leader) const {
    for (const auto& [elephant, rider] : rules.armies.mounts)
        if (rider == leader && onMap(elephant) && !did(rider, Deed::Replacement))
            return elephant;
    return {};
}

PieceId Table::riderOf(PieceId elephant) const {
    for (const auto& [mount, rider] : rules.armies.mounts)
        if (mount == elephant && onMap(rider) && !did(rider, Deed::Replacement))
            return rider;
    return {};
}

bool Table::isEngaged(PieceId piece) const {
    const PieceId unit = isLeader(piece) ? topAt((*this)[piece].at) : piece;
    return unit && (*this)[unit].has(Mark::Engaged);
}

LeaderTraits Table::traitsOf(PieceId leader) const {
    LeaderTraits traits = rules.armies.leaderTraits[leader.index()];
    // F-ROME-4
    if (did(leader, Deed::Succeeded)) {
        traits.overall = true;
        traits.strategy = 1;
    }
    return traits;
}

PieceId Table::overallCommander(Side side) const {
    for (int index = 0; index < pieceCount(); ++index)
        if (const PieceId piece(index); onMap(piece) && (*this)[piece].side == side && traitsOf(piece).overall)
            return piece;
    return {};
}

PieceId Table::topAt(Cell cell) const {
    const Pieces there = unitsAt(cell);
    return there.empty() ? PieceId() : there.front();
}

std::vector<Direction> Table::frontsOf(PieceId unit, int facing) const {
    if (is(unit, {UnitType::SC}))
        return {allDirections.begin(), allDirections.end()};
    if (!(*this)[unit].has(Mark::Column))
        return {direction(facing), direction(facing + 1)};
    return {columnHeading(facing, counter(unit).twoHexes)};
}

Pieces Table::pieces() const {
    Pieces found;
    for (int index = 0; index < std::ssize(state.pieces); ++index)
        if (state.pieces[index].at && !isTuckedAway(PieceId(index)))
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
    std::vector<Direction> sides;
    if (is(unit, {UnitType::SC})) {
        if (aspect == Aspect::Front)
            sides = frontsOf(unit, 0);
    } else if ((*this)[unit].has(Mark::Column)) {
        const Direction ahead = frontsOf(unit, (*this)[unit].facing).front();
        sides = aspect == Aspect::Flank
                    ? std::vector{turned(ahead, 1), turned(ahead, 2), turned(ahead, 4), turned(ahead, 5)}
                    : std::vector{turned(ahead, aspect == Aspect::Front ? 0 : 3)};
    } else {
        std::ranges::copy(sidesOf((*this)[unit].facing, aspect), std::back_inserter(sides));
    }
    for (const Cell half : own)
        for (const Direction side : sides)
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
    if (!stands(unit) || distance(unit, cell) != 1 || !isPassable(cell) || counter(unit).isMount ||
        is(unit, {UnitType::SC}))
        return false;
    const bool isScreen = !rules.simple && skirmishes(unit);
    if (isScreen && !hasMissiles(unit) && is(unit, {UnitType::SK}))
        return false;
    return holds(cellsTo(unit, Aspect::Front), cell) ||
           (isScreen && hasMissiles(unit) && holds(cellsTo(unit, Aspect::Flank), cell));
}

bool Table::isControlledBy(Side side, Cell cell) const {
    for (int index = 0; index < pieceCount(); ++index)
        if (state.pieces[index].side == side && controls(PieceId(index), cell))
            return true;
    return false;
}

PieceId Table::enemyBeside(PieceId unit) const {
    for (const PieceId enemy : pieces())
        if (isUnit(enemy) && (*this)[enemy].side != (*this)[unit].side && distance(enemy, unit) == 1)
            return enemy;
    return {};
}

bool Table::inEnemyZone(PieceId unit) const {
    return std::ranges::any_of(cellsOf(unit),
                               [&](Cell cell) { return isControlledBy(other((*this)[unit].side), cell); });
}

} // namespace acies::gboh
