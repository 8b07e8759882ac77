#include "model/ancients/aids/instructions.h"

namespace acies::ancients {
namespace {

Term sectionOf(const Table& table, PieceId piece) {
    return {"place", placeId(table.sections(piece))};
}

void instructFor(const Table& before, const Table& after, PieceId piece, Events& found) {
    const auto add = [&found](const Table& table, Key key, const auto&... arguments) {
        found.push_back(table.event("table"_rule, key, arguments...).as(Tone::Instruction));
    };

    const PieceState& now = after[piece];
    if (!before.onBoard(piece)) {
        if (now.at)
            add(after, "do.place"_say, now.side, piece, sectionOf(after, piece));
        return;
    }
    const PieceState& then = before[piece];
    const Term section = sectionOf(before, piece);
    if (!now.at)
        return add(before, "do.remove"_say, then.side, piece, section);
    if (const int lost = then.blocks - now.blocks; lost != 0)
        add(before, lost > 0 ? "do.take-blocks"_say : "do.return-blocks"_say, Count{std::abs(lost)}, then.side,
            piece, section);
    const bool carried =
        then.isLeader() && before.unitAt(then.at) && before.unitAt(then.at) == after.unitAt(now.at);
    if (now.at != then.at && !carried)
        add(before, "do.move"_say, Count{before.board().distance(then.at, now.at)}, then.side, piece,
            bearingOf(before, then.side, then.at, now.at), now.at);
    if (now.has(Mark::PilumSpent) && !then.has(Mark::PilumSpent))
        add(before, "do.spend-pilum"_say, then.side, piece, section);
}

} // namespace

const char* placeId(Sections in) {
    if (in.has(Section::Centre))
        return in.has(Section::Left) ? "left-centre" : in.has(Section::Right) ? "right-centre" : "centre";
    return in.has(Section::Left) ? "left" : "right";
}

Term bearingOf(const Table& table, Side side, Cell from, Cell to) {
    const int facing = table.rules.edge(side) == Edge::Bottom ? 1 : -1;
    const int across = facing * (table.board().hex(to).x - table.board().hex(from).x);
    const int ahead = facing * (table.board().hex(to).y - table.board().hex(from).y);
    if (ahead == 0)
        return {"bearing", across < 0 ? "left" : "right"};
    if (ahead > 0)
        return {"bearing", across == 0 ? "forward" : across < 0 ? "forward-left" : "forward-right"};
    return {"bearing", across == 0 ? "back" : across < 0 ? "back-left" : "back-right"};
}

int rankFromLeft(const Table& table, PieceId unit) {
    if (!table.isUnit(unit))
        return 0;
    const int facing = table.rules.edge(table[unit].side) == Edge::Bottom ? 1 : -1;
    const auto across = [&](PieceId piece) {
        return std::pair(facing * table.board().hex(table[piece].at).x,
                         -facing * table.board().hex(table[piece].at).y);
    };
    int alike = 0;
    int rank = 1;
    for (const PieceId piece : table.piecesOf(table[unit].side)) {
        if (!table.isUnit(piece) || table[piece].type != table[unit].type ||
            (table.sections(piece) & table.sections(unit)).empty())
            continue;
        ++alike;
        rank += across(piece) < across(unit) ? 1 : 0;
    }
    return alike > 1 ? rank : 0;
}

Events instructions(const Rules& rules, const State& before, const State& after) {
    const Table then(rules, before);
    const Table now(rules, after);
    Events found;
    for (const PieceId piece : now.pieces())
        instructFor(then, now, piece, found);
    for (const Side side : bothSides)
        if (const int won = now.army(side).banners - then.army(side).banners; won != 0)
            found.push_back(now.event("table"_rule, won > 0 ? "do.take-banners"_say : "do.return-banners"_say,
                                      Count{std::abs(won)}, side)
                                .as(Tone::Instruction));
    return found;
}

} // namespace acies::ancients
