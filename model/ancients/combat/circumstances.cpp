#include "model/ancients/combat/circumstances.h"

#include "model/ancients/combat/elephants.h"
#include "model/ancients/combat/retreat.h"

namespace acies::ancients {

std::vector<PieceId> helpersOf(const Table& table, PieceId unit, int hexes) {
    std::vector<PieceId> found;
    for (const PieceId leader : table.pieces())
        if (table.onBoard(leader) && table[leader].isLeader() && table.helps(leader, unit) &&
            table.distance(leader, unit) <= hexes)
            found.push_back(leader);
    std::ranges::stable_sort(found, {}, [&](PieceId leader) { return table.distance(leader, unit); });
    return found;
}

bool isSupported(const Table& table, PieceId unit) {
    int friends = 0;
    for (const Cell cell : table.board().neighbours(table[unit].at))
        if (const PieceId piece = table.pieceAt(cell); piece && table[piece].side == table[unit].side)
            friends += !table[piece].isLeader() || table.helps(piece, unit) ? 1 : 0;
    return table[unit].has(Mark::Supported) || (friends >= 2 && !table[unit].has(Mark::Unsupported));
}

bool isOutflanked(const Table& table, PieceId unit) {
    const PieceState& piece = table[unit];
    const auto isThreatened = [&](Cell cell) {
        const PieceId there = table.unitAt(cell);
        return cell &&
               ((there && table[there].side != piece.side) || table.besideUnitOf(other(piece.side), cell));
    };
    return piece.has(Mark::Outflanked) ||
           (!piece.has(Mark::NotOutflanked) &&
            std::ranges::all_of(table.board().neighbours(piece.at), isThreatened));
}

bool applies(const Table& table, PieceId unit, Circumstance circumstance) {
    using enum Circumstance;
    switch (circumstance) {
    case Moved: return table[unit].moved > 0;
    case LeaderNear: return !helpersOf(table, unit, 1).empty();
    case Outflanked: return isOutflanked(table, unit);
    case LeaderAttached: return static_cast<bool>(table.helperOf(unit));
    case Supported: return isSupported(table, unit);
    case RetreatBlocked:
    case UnitsBehind: break;
    }
    if (table[unit].has(Mark::RoomToRetreat) || canRetreat(table, unit, hexesPerFlag(table, unit)))
        return false;
    const auto stops = [&](Cell cell) { return standsInTheWay(table, unit, cell); };
    const bool tramples = table.is(unit, groups::elephants) &&
                          (table[unit].has(Mark::HemmedIn)
                               ? table[unit].has(Mark::UnitsBehind)
                               : std::ranges::any_of(table.rearHexes(table[unit].at, table[unit].side), stops));
    return tramples == (circumstance == UnitsBehind);
}

} // namespace acies::ancients
