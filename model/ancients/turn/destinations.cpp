// The search for the hexes that a piece can reach.
#include "model/ancients/combat/retreat.h"
#include "model/ancients/turn/movement.h"

namespace acies::ancients {
namespace {

[[gnu::noinline]] std::span<const Destination> waysBack(const Table& table, PieceId unit, int hexes) {
    thread_local std::vector<Destination> ends;
    ends.clear();
    const std::vector<RearHex> reach = rearReach(table, unit, hexes);
    for (const RearHex& hex : reach)
        if (hex.hexes > 0 && (hex.hexes == reach.back().hexes || hex.rallies) &&
            !table.objectionToEntry(unit, hex.cell))
            ends.push_back({hex.cell, hex.hexes});
    return ends;
}

bool rulesOnEntry(const Rules& rules) {
    return !rules.specials.with(&Special::whyNotEnter).empty() ||
           rules.house.rulesOn(house::Part::Forbid, house::Act::Enter) ||
           rules.house.rulesOn(house::Part::Require, house::Act::Stop);
}

/// A search's lists, which are kept between calls. Each has a slot for every hex.
struct Lists {
    /// Its first slot is for the hexes off the board.
    std::vector<std::uint8_t> isNew;
    std::vector<Cell> ring;
    std::vector<Cell> open;
    std::vector<Destination> ends;

    static Lists& from(const Table& table, Cell start) {
        thread_local Lists lists;
        if (const std::size_t slots = table.board().size() + 1; lists.isNew.size() != slots) [[unlikely]]
            lists = {std::vector<std::uint8_t>(slots), std::vector<Cell>(slots), std::vector<Cell>(slots),
                     std::vector<Destination>(slots)};
        std::ranges::fill(lists.isNew, 1);
        lists.isNew[0] = lists.isNew[start.index() + 1] = 0;
        lists.open[0] = start;
        return lists;
    }
};

const Passage* passagesOf(const Table& table, PieceId piece, const Allowance& allowance) {
    return passagesAmongPieces({table[piece].side, static_cast<HexState::Slot>(HexState::slotOf(table[piece])),
                                static_cast<bool>(table.leaderWith(piece)),
                                allowance.through || allowance.throughIdle});
}

/// Every hex in which the piece may end, nearest first, where only the ground and other pieces are in its way.
/// Each hex is written down and then kept or not, since a branch would often be mispredicted.
std::span<Destination> search(const Table& table, PieceId piece, int limit, const Allowance& allowance) {
    Lists& lists = Lists::from(table, table[piece].at);
    std::uint8_t* const isNew = &lists.isNew[1];
    Cell* const ring = lists.ring.data();
    Cell* const firstOpen = lists.open.data();
    Cell* open = firstOpen + 1;
    Destination* end = lists.ends.data();
    const HexState* const states = table.state.hexes.begin();
    const auto* const neighbours = &table.board().neighbours(Cell(0));
    const Passage* const amongPieces = passagesOf(table, piece, allowance);
    for (int hexes = hexesSpent(table, piece) + 1; hexes <= limit; ++hexes) {
        Cell* next = ring;
        for (const Cell from : std::span(firstOpen, std::exchange(open, firstOpen)))
#pragma GCC unroll 6
            for (const Cell cell : neighbours[from.index()]) {
                *next = cell;
                next += std::exchange(isNew[cell.index()], 0);
            }
        const Passage* const overGround = table.rules.going.overGround(table[piece].type, hexes == 1);
        for (const Cell cell : std::span(ring, next)) {
            const HexState& hex = states[cell.index()];
            const Passage passage = amongPieces[hex.holders.bits()] & overGround[hex.terrain];
            *end = {cell, hexes};
            end += passage.has(May::End) ? 1 : 0;
            if (hexes < limit) {
                *open = cell;
                open += passage.has(May::Pass) ? 1 : 0;
            }
        }
    }
    return {lists.ends.data(), end};
}

/// What cards and special rules leave of a passage. A march keeps away from the enemy too.
Passage underRules(const Table& table, PieceId piece, Cell from, Cell to, const Allowance& allowance,
                   bool marches) {
    if ((marches && (table.besideUnitOf(other(table[piece].side), to) ||
                     (allowance.marchAvoids != nullptr && (*allowance.marchAvoids)[to.index()]))) ||
        table.objection(&Special::whyNotEnter, piece, to) ||
        table.forbids(house::Act::Enter, table.about(piece, from, to)))
        return {};
    const PieceId there = table.unitAt(to);
    const bool meetsOrdered = allowance.throughIdle && !allowance.through && !table[piece].isLeader() &&
                              there && table[there].has(Mark::Ordered);
    if (meetsOrdered || table.demands(house::Act::Stop, table.about(piece, from, to)))
        return {May::End};
    return {May::End, May::Pass};
}

/// The same search a hexside at a time, since a hex that a rule closes by one side may be open by another.
[[gnu::noinline]] std::span<Destination> searchUnderRules(const Table& table, PieceId piece, int limit,
                                                          const Allowance& allowance, bool marches) {
    Lists& lists = Lists::from(table, table[piece].at);
    thread_local std::vector<Passage> unused;
    unused.assign(table.board().size(), {May::End, May::Pass});
    unused[table[piece].at.index()] = {};
    Destination* end = lists.ends.data();
    const Passage* const amongPieces = passagesOf(table, piece, allowance);
    for (int hexes = hexesSpent(table, piece) + 1, first = 0, count = 1; hexes <= limit; ++hexes) {
        const Passage* const overGround = table.rules.going.overGround(table[piece].type, hexes == 1);
        for (const int last = count; first < last; ++first) {
            const Cell from = lists.open[first];
            for (const Cell cell : table.board().neighbours(from)) {
                if (!cell)
                    continue;
                Passage passage = unused[cell.index()] & amongPieces[table.holders(cell).bits()] &
                                  overGround[table.terrainIndexAt(cell)];
                if (!passage.empty())
                    passage = passage & underRules(table, piece, from, cell, allowance, marches);
                unused[cell.index()] = unused[cell.index()].without(passage);
                if (passage.has(May::End))
                    *end++ = {cell, hexes};
                if (passage.has(May::Pass))
                    lists.open[count++] = cell;
            }
        }
    }
    return {lists.ends.data(), end};
}

} // namespace

[[gnu::flatten, gnu::noinline]] std::span<const Destination> destinations(const Table& table, PieceId piece,
                                                                          const Allowance& allowance) {
    if (allowance.fallsBack)
        return waysBack(table, piece, allowance.move);
    const Side enemy = other(table[piece].side);
    const Terrain& start = table.terrain(table[piece].at);
    const int most = start.marsh || start.wall ? 1 : mostDice;
    const int limit = std::min(most, std::max(allowance.move, allowance.charge));
    std::span<Destination> ends = allowance.throughIdle || rulesOnEntry(table.rules)
                                      ? searchUnderRules(table, piece, limit, allowance, false)
                                      : search(table, piece, limit, allowance);
    const auto chargesNoOne = [&](const Destination& end) {
        return end.hexes > allowance.move && !table.besideUnitOf(enemy, end.cell);
    };
    if (allowance.charge > allowance.move)
        ends = ends.first(ends.size() - std::ranges::remove_if(ends, chargesNoOne).size());
    if (allowance.march <= allowance.move || table.besideEnemy(piece))
        return ends;
    thread_local std::vector<Destination> found;
    found.assign(ends.begin(), ends.end());
    for (const Destination& end :
         searchUnderRules(table, piece, std::min(most, allowance.march), allowance, true))
        if (std::ranges::find(found, end.cell, &Destination::cell) == found.end())
            found.push_back(end);
    return found;
}

} // namespace acies::ancients
