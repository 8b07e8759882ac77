#include "model/gboh/turn/extension.h"

#include "model/gboh/turn/lines.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh {

Cells extensionsOf(const Table& table, PieceId unit) {
    const Pieces stack = table.stands(unit) && !table.rules.simple ? table.stackOf(unit) : Pieces();
    if (stack.size() != 2 || stack.front() != unit || !table.isDrilled(unit) || table[unit].has(Mark::Column) ||
        table.inEnemyZone(unit) || table.isEngaged(unit))
        return {};
    Cells cells = table.cellsTo(unit, Aspect::Flank);
    std::erase_if(cells, [&](Cell cell) {
        return table.terrain(cell) != Terrain::Clear || !othersAt(table, unit, {cell}).empty() ||
               table.isControlledBy(other(table[unit].side), cell);
    });
    return cells;
}

void extendLine(Game& game, PieceId unit, Cell cell, bool byCommand) {
    const auto [left, right] = sidesOf(game[unit].facing, Aspect::Flank);
    const Direction way = game.next(game[unit].at, left) == cell ? left : right;
    game.say(Tone::Heading, "F-STK-4"_rule, "gboh.extends"_say, unit);
    if (game.isOfModule(unit))
        game.say(Tone::Caveat, "B-1"_rule, "gboh.legion-borrowed"_say, unit);
    for (const PieceId top : tabledLineThrough(game, unit)) {
        const Cell to = game.next(game[top].at, way);
        if (!holds(extensionsOf(game, top), to) ||
            (byCommand && (!game.did(top, Deed::Ordered) || game.did(top, Deed::Moved))))
            continue;
        for (const PieceId member : game.stackOf(top))
            game.note(member, Deed::Extended, byCommand);
        game.change(top).at = to;
        game.overrun(game[top].side, {to});
    }
}

} // namespace acies::gboh
