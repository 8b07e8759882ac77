// Lists the hexes that a piece can reach, by a Flood or else a hexside at a time.
#include "model/ancients/combat/retreat.h"
#include "model/ancients/turn/flood.h"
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

/// What cards and special rules leave of a passage. A march keeps away from the enemy too.
Passage<unsigned> underRules(const Table& table, PieceId piece, Cell from, Cell to, const Allowance& allowance,
                             bool marches) {
    if ((marches && (table.besideUnitOf(other(table[piece].side), to) ||
                     (allowance.marchAvoids != nullptr && (*allowance.marchAvoids)[to.index()]))) ||
        table.objection(&Special::whyNotEnter, piece, to) || table.forbids(house::Act::Enter, piece, from, to))
        return {};
    const PieceId there = table.unitAt(to);
    const bool meetsOrdered = allowance.throughIdle && !allowance.through && !table[piece].isLeader() &&
                              there && table[there].has(Mark::Ordered);
    return {1, !meetsOrdered && !table.demands(house::Act::Stop, piece, from, to)};
}

/// Goes a hexside at a time, since a hex that a rule closes by one side may be open by another. It adds those
/// that are not in the list yet, in the order of a flood().
[[gnu::flatten, gnu::noinline]] void search(const Table& table, PieceId piece, int limit,
                                            const Allowance& allowance, bool marches,
                                            std::vector<Destination>& found) {
    thread_local std::vector<Passage<unsigned>> keptUnused;
    thread_local std::vector<Cell> keptOpen;
    std::vector<Passage<unsigned>>& unused = keptUnused;
    std::vector<Cell>& open = keptOpen;
    unused.assign(table.board().size(), {1, 1});
    unused[table[piece].at.index()] = {};
    for (const Destination& end : found)
        unused[end.cell.index()].ends = 0;
    open.assign(1, table[piece].at);
    const Mover mover = moverOf(table, piece, allowance);
    for (int hexes = hexesSpent(table, piece) + 1, next = 0; hexes <= limit; ++hexes) {
        const auto nearer = std::ssize(found);
        for (const auto last = std::ssize(open); next < last; ++next) {
            const Cell from = open[next];
            for (const Cell cell : table.board().neighbours(from)) {
                if (!cell || unused[cell.index()].isClosed())
                    continue;
                const auto held = [&](HexState::Slot slot, Side side) -> unsigned {
                    return table.holders(cell).has(HexState::holderOf(slot, side));
                };
                Passage<unsigned>& left = unused[cell.index()];
                left = left & amongPieces(mover, held) &
                       overGround(table.figures(piece), table.terrain(cell), hexes == 1);
                if (left.isClosed())
                    continue;
                const Passage<unsigned> passage =
                    left & underRules(table, piece, from, cell, allowance, marches);
                left = left & ~passage;
                if (passage.ends != 0)
                    found.push_back({cell, hexes});
                if (passage.passes != 0)
                    open.push_back(cell);
            }
        }
        std::ranges::sort(found.begin() + nearer, found.end(), {},
                          [&](const Destination& end) { return table.board().spots().of(end.cell); });
    }
}

[[gnu::noinline]] void offerSorted(const Table& table, PieceId piece, Allowance allowance, Prompt& prompt) {
    const std::span<const Destination> ends = destinations(table, piece, allowance);
    for (const Destination& end : ends)
        prompt.offer({.verb = Verb::Move, .piece = piece, .cell = end.cell});
    std::ranges::sort(std::span(prompt.options).last(ends.size()), {},
                      [&](const Answer& option) { return table.board().spots().of(option.cell); });
}

[[gnu::flatten, gnu::noinline]] int hexesByShortestWay(const Table& table, PieceId piece, Allowance allowance,
                                                       Cell to) {
    const Flood flood(table, piece, allowance);
    if (!flood.serves())
        return std::ranges::find(destinations(table, piece, allowance), to, &Destination::cell)->hexes;
    int shortest = hexesSpent(table, piece) + 1;
    flood.ends([&](Patch ends, int /*hexes*/) { shortest += flood.around.has(ends, to) ? 0 : 1; });
    return shortest;
}

} // namespace

[[gnu::flatten, gnu::noinline]] std::span<const Destination> destinations(const Table& table, PieceId piece,
                                                                          const Allowance& allowance) {
    if (allowance.fallsBack)
        return waysBack(table, piece, allowance.move);
    thread_local std::vector<Destination> kept;
    std::vector<Destination>& found = kept;
    found.clear();
    if (const Flood flood(table, piece, allowance); flood.serves()) {
        Patch nearer{};
        flood.ends([&](Patch ends, int hexes) {
            flood.around.forEach(ends & ~std::exchange(nearer, ends),
                                 [&](Cell cell) { found.push_back({cell, hexes}); });
        });
        return found;
    }
    search(table, piece, limitFrom(table, piece, std::max(allowance.move, allowance.charge)), allowance, false,
           found);
    if (allowance.charge > allowance.move)
        std::erase_if(found, [&](const Destination& end) {
            return end.hexes > allowance.move && !table.besideUnitOf(other(table[piece].side), end.cell);
        });
    if (allowance.march > allowance.move && !table.besideEnemy(piece))
        search(table, piece, limitFrom(table, piece, allowance.march), allowance, true, found);
    return found;
}

void offerMoves(const Table& table, PieceId piece, Prompt& prompt) {
    const Allowance allowance = allowanceOf(table, piece);
    const Flood flood(table, piece, allowance);
    if (!flood.serves())
        return offerSorted(table, piece, allowance, prompt);
    const Patch ends = flood.ends([](Patch /*ends*/, int /*hexes*/) {});
    prompt.options.addRun<Verb::Move>(8 * sizeof(Patch), [&](auto add) {
        flood.around.forEach(ends, [&](Cell cell) {
            Answer& move = add();
            move.piece = piece;
            move.cell = cell;
        });
    });
}

int hexesOfMove(const Table& table, PieceId piece, const Allowance& allowance, Cell to) {
    const int straight = table.board().distance(table[piece].at, to) + hexesSpent(table, piece);
    const int spare = std::max({allowance.move, allowance.charge, allowance.march}) - straight;
    // Only with hexes to spare, and one in between, can the way have been longer than the straight one.
    return std::min(spare, straight - 1) > 0 ? hexesByShortestWay(table, piece, allowance, to) : straight;
}

} // namespace acies::ancients
