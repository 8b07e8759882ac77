#include "model/gboh/aids/instructions.h"

namespace acies::gboh {

Events instructions(const Rules& rules, const State& before, const State& after) {
    const Table then(rules, before);
    const Table now(rules, after);
    Events found;
    // The players have made an ordered move on the table themselves, so the counter is where it has arrived.
    bool wasOrdered = false;
    const auto add = [&](Key key, const auto&... arguments) {
        found.push_back((wasOrdered ? now : then).event("table"_rule, key, arguments...).as(Tone::Instruction));
    };
    Pieces line;
    for (const PieceId piece : then.pieces()) {
        const Side side = then[piece].side;
        wasOrdered = now.onMap(piece) && now.did(piece, Deed::Moved) && !now[piece].has(Mark::Routed) &&
                     now.sequence().phase == Phase::Orders &&
                     (now.progress(piece) != then.progress(piece) || !now.isUnit(piece) ||
                      before.march.kind == March::Kind::Dart);
        if (!now.onMap(piece)) {
            add("gboh.do.remove"_say, side, piece);
            continue;
        }
        if (now[piece].hits != then[piece].hits)
            add(!now.isUnit(piece)     ? "gboh.do.wounds"_say
                : now[piece].hits == 0 ? "gboh.do.no-hits"_say
                                       : "gboh.do.hits"_say,
                Count{now[piece].hits}, side, piece);
        for (std::size_t index = 0; index <= indexOf(Mark::Column); ++index)
            if (const auto mark = static_cast<Mark>(index); now[piece].has(mark) != then[piece].has(mark))
                add(now[piece].has(mark) ? "gboh.do.mark"_say : "gboh.do.unmark"_say, side, piece,
                    Term{"status", markIds[index]});
        if (wasOrdered && now.isUnit(piece) && now[piece].at != then[piece].at &&
            now.stackOf(piece).front() == piece)
            line.push_back(piece);
        if (wasOrdered)
            continue;
        if (const Cells to = now.cellsOf(piece); to != then.cellsOf(piece))
            add(to.size() == 2 ? "gboh.do.move-two"_say : "gboh.do.move"_say,
                Count{std::max(then.board().distance(then[piece].at, to.front()),
                               then.board().distance(then.cellsOf(piece).back(), to.back()))},
                side, piece, to.front(), to.back());
        if (now.isUnit(piece) && now[piece].facing != then[piece].facing)
            add(now[piece].facing == facingToward(now.edge(piece)) ? "gboh.do.face-home"_say
                                                                   : "gboh.do.face"_say,
                side, piece, Term{"facing", facingIds[now[piece].facing]});
    }
    if (line.size() > 1) {
        const auto [first, last] =
            std::ranges::minmax(line, {}, [&now](PieceId unit) { return now.board().hex(now[unit].at).x; });
        add("gboh.do.line"_say, Count{static_cast<int>(line.size())}, now[first].side, now[first].at,
            now[last].at);
    }
    for (const Side side : bothSides)
        if (after.routPoints[side.index()] != before.routPoints[side.index()])
            add("gboh.do.rout-points"_say, side, after.routPoints[side.index()]);
    return found;
}

} // namespace acies::gboh
