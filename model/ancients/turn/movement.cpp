// How far a piece may go, and where (move.unit and the rules that follow it).
#include "model/ancients/turn/movement.h"

#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {
namespace {

void applyCard(const Table& table, PieceId piece, Allowance& allowance) {
    const CardFigures card = table.cardFor(piece);
    const auto raise = [&allowance](int hexes) {
        allowance.move = std::max(allowance.move, hexes);
        allowance.moveAndAttack = std::max(allowance.moveAndAttack, hexes);
    };
    allowance.through = card.through && table.is(piece, groups::lightFoot);
    if (card.pace == CardFigures::Pace::DoubleTime && !table.is(piece, groups::warMachines)) {
        if (allowance.charge > 0)
            allowance.charge = 3;
        else
            raise(2);
    }
    if (card.pace == CardFigures::Pace::MountedCharge && table.is(piece, groups::redMounted))
        raise(3);
}

/// No special rule gets past this.
void capByCard(const Table& table, PieceId piece, Allowance& allowance) {
    using enum CardFigures::Pace;
    const CardFigures::Pace pace = table.printedCard(piece).pace;
    if (pace < OneHex || table.cardFor(piece).pace != pace)
        return;
    allowance.charge = 0;
    if (pace == OneHex)
        allowance.move = std::min(allowance.move, 1);
    else
        allowance = {.move = 2,
                     .moveAndAttack = 2,
                     .moveAndFire = 2,
                     .throughIdle = pace == PartRanks,
                     .fallsBack = pace == Retire};
}

std::span<const Destination> waysBack(const Table& table, PieceId unit, int hexes) {
    thread_local std::vector<Destination> ends;
    ends.clear();
    const std::vector<RearHex> reach = rearReach(table, unit, hexes);
    for (const RearHex& hex : reach)
        if (hex.hexes > 0 && (hex.hexes == reach.back().hexes || hex.rallies) &&
            !table.objectionToEntry(unit, hex.cell))
            ends.push_back({hex.cell, hex.hexes});
    return ends;
}

bool rulesOnHexsides(const Rules& rules) {
    return rules.house.rulesOn(house::Part::Forbid, house::Act::Enter) ||
           rules.house.rulesOn(house::Part::Require, house::Act::Stop);
}

/// Every hex in which the piece may end, nearest first. The list lasts until this thread's next search.
template <bool isPlain, class MayEnter>
std::span<Destination> searchWith(const Table& table, PieceId piece, int limit, const Allowance& allowance,
                                  MayEnter mayEnter) {
    struct Memory {
        std::vector<std::uint8_t> seen;
        std::vector<Destination> open;
        std::vector<Destination> ends;
    };
    thread_local Memory memory;
    // The first slot is for the hexes off the board.
    memory.seen.assign(table.board().size() + 1, 0);
    memory.open.resize(memory.seen.size());
    memory.ends.resize(memory.seen.size());
    std::uint8_t* const seen = &memory.seen[1];
    Destination* const firstEnd = memory.ends.data();
    Destination* end = firstEnd;
    const Destination* from = memory.open.data();
    Destination* open = memory.open.data();

    const Side side = table[piece].side;
    const UnitFigures& type = table.figures(piece);
    const bool isLeader = table[piece].isLeader();
    const bool isObject = !isPlain && table[piece].isObject;
    const bool bringsLeader = static_cast<bool>(table.leaderWith(piece));
    const bool heedsHexsides = !isPlain && rulesOnHexsides(table.rules);
    // A hex that stopped the piece by one of its sides may yet let it pass by another.
    constexpr std::uint8_t settled = 1;
    constexpr std::uint8_t stoppedIn = 2;
    const bool barsHexes = !isPlain && table.rules.barsHexes;
    seen[-1] = seen[table[piece].at.index()] = settled;
    for (*open++ = {table[piece].at, hexesSpent(table, piece)}; from != open && from->hexes < limit; ++from) {
        const int hexes = from->hexes + 1;
        for (const Cell cell : table.board().neighbours(from->cell)) {
            if (seen[cell.index()] == settled ||
                (heedsHexsides && table.forbids(house::Act::Enter, table.about(piece, from->cell, cell))))
                continue;
            const bool stops =
                heedsHexsides && table.demands(house::Act::Stop, table.about(piece, from->cell, cell));
            const bool isNew = std::exchange(seen[cell.index()], stops ? stoppedIn : settled) != stoppedIn;
            const Terrain& terrain = table.terrain(cell);
            if (terrain.barred.has(type) || (terrain.wall && hexes > 1) || !mayEnter(cell) ||
                (isObject && (table.pieceAt(cell) || table.objectAt(cell))) ||
                (barsHexes && table.objection(&Special::whyNotEnter, piece, cell)))
                continue;
            bool hasRoom = true;
            bool passes = !stops && !terrain.stops.has(type);
            if (const PieceId there = table.pieceAt(cell)) {
                if (table[there].side != side)
                    continue;
                const bool holdsUnit = !table[there].isLeader();
                hasRoom = (!bringsLeader || !table.leaderAt(cell)) && (isLeader || !holdsUnit);
                passes = passes &&
                         (isLeader || (holdsUnit && (allowance.through || (allowance.throughIdle &&
                                                                           !table[there].has(Mark::Ordered)))));
            }
            if (hasRoom && isNew)
                *end++ = {cell, hexes};
            if (passes)
                *open++ = {cell, hexes};
        }
    }
    return {firstEnd, end};
}

/// A balance run spends more time here than anywhere, so a battle with no rule on entering hexes has a copy
/// without those tests.
template <class MayEnter>
std::span<Destination> search(const Table& table, PieceId piece, int limit, const Allowance& allowance,
                              MayEnter mayEnter) {
    return table.rules.barsHexes || rulesOnHexsides(table.rules) || table[piece].isObject
               ? searchWith<false>(table, piece, limit, allowance, mayEnter)
               : searchWith<true>(table, piece, limit, allowance, mayEnter);
}

} // namespace

Allowance allowanceOf(const Table& table, PieceId piece) {
    const UnitFigures& figures = table.figures(piece);
    Allowance allowance{figures.move, figures.moveAndBattle, figures.moveAndBattle,
                        figures.traits.has(Trait::Charges) ? 2 : 0};
    table.consult(&Special::allowance, piece, allowance);
    applyCard(table, piece, allowance);
    if (!table.rules.house.empty())
        addHouseLines(table, piece, allowance);
    capByCard(table, piece, allowance);
    return allowance;
}

Refusal whyNotEndIn(const Table& table, PieceId piece, Cell cell) {
    if (const Terrain& terrain = table.terrain(cell); table.is(piece, terrain.barred))
        return table.event(terrain.rule, "refuse.impassable"_say, piece, terrain);
    const PieceId there = table.pieceAt(cell);
    const bool isLeader = table[piece].isLeader();
    if (table[piece].isObject
            ? there || table.objectAt(cell)
            : there && (table[there].side != table[piece].side || (!isLeader && table.unitAt(cell))))
        return table.event(isLeader ? "move.leader"_rule : "move.unit"_rule, "refuse.occupied"_say, cell);
    if (table.leaderAt(cell) && table.leaderAt(table[piece].at))
        return table.event(isLeader ? "move.leader"_rule : "move.pickup"_rule, "refuse.two-leaders"_say, cell);
    return table.objectionToEntry(piece, cell);
}

std::span<const Destination> destinations(const Table& table, PieceId piece, const Allowance& allowance) {
    if (allowance.fallsBack)
        return waysBack(table, piece, allowance.move);
    const Side enemy = other(table[piece].side);
    const Terrain& start = table.terrain(table[piece].at);
    const int most = start.marsh || start.wall ? 1 : mostDice;
    std::span<Destination> ends =
        search(table, piece, std::min(most, std::max(allowance.move, allowance.charge)), allowance,
               [](Cell) { return true; });
    const auto chargesNoOne = [&](const Destination& end) {
        return end.hexes > allowance.move && !table.besideUnitOf(enemy, end.cell);
    };
    if (allowance.charge > allowance.move)
        ends = ends.first(ends.size() - std::ranges::remove_if(ends, chargesNoOne).size());
    if (allowance.march <= allowance.move || table.besideEnemy(piece))
        return ends;
    thread_local std::vector<Destination> found;
    found.assign(ends.begin(), ends.end());
    const auto keepsAway = [&](Cell cell) {
        return !table.besideUnitOf(enemy, cell) &&
               (allowance.marchAvoids == nullptr || !(*allowance.marchAvoids)[cell.index()]);
    };
    for (const Destination& end : search(table, piece, std::min(most, allowance.march), allowance, keepsAway))
        if (std::ranges::find(found, end.cell, &Destination::cell) == found.end())
            found.push_back(end);
    return found;
}

void makeMove(Game& game, PieceId piece, Cell cell) {
    if (game[piece].isLeader())
        game.put(piece, cell);
    else
        game.move(piece, cell);
    if (game.terrain(cell).marsh)
        game.then(marshTest(piece, cell), leaderChecks());
}

} // namespace acies::ancients
