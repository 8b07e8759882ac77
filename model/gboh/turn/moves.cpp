#include "model/gboh/turn/moves.h"

#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/spqr/scorpions.h"
#include "model/gboh/turn/lines.h"
#include "model/gboh/turn/march.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh {
namespace {

using enum UnitType;
constexpr int widestSpacing = 3;

RuleId columnRule(const Table& table) {
    return table.rules.simple ? "S-MOV-6"_rule : "F-MOV-8"_rule;
}

Hex anchorOf(const Table& table, PieceId piece) {
    return table.board().hex(std::ranges::min(table.cellsOf(piece)));
}

/// Each unit goes the same way as the one that was named, or as near to that as it can.
std::vector<Leg> legsOfLine(const Table& table, PieceId named, Cell cell) {
    const Board& board = table.board();
    const Hex by{board.hex(cell).x - anchorOf(table, named).x, board.hex(cell).y - anchorOf(table, named).y};
    Pieces line = lineMovingWith(table, named);
    // Those in front go first, to make room.
    std::ranges::stable_sort(line, {}, [&](PieceId unit) {
        return -(anchorOf(table, unit).x * by.x + 3 * anchorOf(table, unit).y * by.y);
    });
    const auto goalOf = [&](PieceId unit) {
        return Hex{anchorOf(table, unit).x + by.x, anchorOf(table, unit).y + by.y};
    };
    State state = table.state;
    const Table ahead(table.rules, state);
    std::vector<Leg> legs;
    const auto send = [&](PieceId unit, const Reach::Route& route) {
        legs.push_back(legOf(ahead, moversOf(ahead, unit), route));
        for (Leg leg = legs.back(); !leg.strides.empty();)
            shiftCounters(state, leg);
    };
    const auto keepsItsFront = [&](PieceId unit, const Reach::Route& route) {
        return !route.empty() && route.back().facing == table[unit].facing &&
               othersAt(ahead, unit, route.back().to).empty();
    };
    Pieces laggards;
    for (const PieceId unit : line) {
        const Reach::Route route = Reach(ahead, unit).to(board.cell(goalOf(unit)), true);
        if (keepsItsFront(unit, route))
            send(unit, route);
        else if (table[unit].at == table[named].at)
            return {};
        else
            laggards.push_back(unit);
    }
    for (const PieceId unit : laggards) {
        const Reach reach(ahead, unit);
        Cells ends = reach.ends();
        const auto gap = [&, goal = goalOf(unit)](Cell end) { return distance(board.hex(end), goal); };
        const auto detour = [&](Cell end) { return distance(board.hex(end), anchorOf(table, unit)); };
        std::erase_if(ends, [&](Cell end) {
            return gap(end) + detour(end) > distance(anchorOf(table, unit), goalOf(unit)) ||
                   !keepsItsFront(unit, reach.to(end, true));
        });
        if (!ends.empty())
            send(unit, reach.to(std::ranges::min(ends, {}, gap), true));
    }
    return legs;
}

} // namespace

Refusal whyImmobile(const Table& table, PieceId piece) {
    if (table.did(piece, Deed::Moved) && !table.did(piece, Deed::Moving))
        return table.event(table.rules.simple ? "S-SEQ-3"_rule : "F-ORD-2"_rule, "gboh.refuse.moved"_say,
                           piece);
    if (table.isEngaged(piece))
        return table.event("F-ENG-2"_rule, "gboh.refuse.engaged-move"_say, piece);
    if (Refusal refusal = spqr::whyNotTrundle(table, piece))
        return refusal;
    if (Refusal refusal = spqr::whyNotDrive(table, piece))
        return refusal;
    if (table.did(piece, Deed::Unstacked))
        return table.event("F-STK-2"_rule, "gboh.refuse.unstacked"_say, piece);
    if (table.progress(piece).recovered > 0)
        return table.event("F-REC-1"_rule, "gboh.refuse.recovered"_say, piece);
    if (table.did(piece, Deed::Fired) && table.isLightArchers(piece))
        return table.event("F-MIS-1"_rule, "gboh.refuse.archers-moved"_say);
    return table.forbids(house::Act::Move, piece);
}

Pieces lineMovingWith(const Table& table, PieceId unit) {
    Pieces line = table.pieces();
    if (table.rules.simple) {
        const auto& formations = table.rules.armies.formations;
        line = std::ranges::find_if(formations, [unit](const Formation& one) {
                   return holds(one.units, unit);
               })->units;
    } else if (table.sequence().activation.lines == 0) {
        return {};
    }
    std::erase_if(line, [&](PieceId one) {
        return !table.stands(one) || !table.did(one, Deed::Ordered) || whyImmobile(table, one);
    });
    if (!holds(line, unit))
        return {};
    if (table.rules.simple)
        line = lineThrough(table, unit, line, widestSpacing, Shape::Abreast);
    std::erase_if(line, [&table, all = line](PieceId one) {
        const Pieces stack = table.stackOf(one);
        return holds(all, stack.front()) ? one != (holds(all, stack.back()) ? stack.back() : stack.front())
                                         : true;
    });
    return line;
}

std::vector<Leg> legsOf(const Table& table, const Answer& answer) {
    if (answer.verb == Verb::MoveLine)
        return answer.cell && table.isUnit(answer.piece) ? legsOfLine(table, answer.piece, answer.cell)
                                                         : std::vector<Leg>();
    const bool turns = answer.verb == Verb::Face;
    const PieceId piece =
        turns && table.isUnit(answer.piece) ? table.stackOf(answer.piece).back() : answer.piece;
    const Reach reach(table, piece, turns);
    const Reach::Route route = turns ? reach.toFacing(answer.value) : reach.to(answer.cell);
    return route.empty() ? std::vector<Leg>() : std::vector{legOf(table, moversOf(table, piece), route)};
}

Event whyNoLegs(const Table& table, const Answer& answer) {
    const PieceId piece = answer.piece;
    const bool isSimple = table.rules.simple;
    const bool turns = answer.verb == Verb::Face;
    if (turns || !answer.cell) {
        const RuleId rule = table.inEnemyZone(piece) ? (isSimple ? "S-CMD-3"_rule : "F-ZOC-3"_rule)
                            : isSimple               ? "S-MOV-2"_rule
                                                     : "F-MOV-3"_rule;
        return table.event(table.isDoubleDepth(piece)         ? "F-DD-2"_rule
                           : table[piece].second && !isSimple ? "F-MOV-6"_rule
                                                              : rule,
                           "gboh.refuse.no-turn"_say, piece);
    }
    for (const PieceId mover : moversOf(table, piece))
        if (Refusal refusal = whyHeld(table, mover))
            return *refusal;
    if (spqr::isDriven(table, piece))
        return table.event("F-EL-8"_rule, "gboh.refuse.driven"_say, piece);
    const Pieces there = table.isUnit(piece) ? othersAt(table, piece, {answer.cell}) : Pieces();
    if (!there.empty() && table[piece].second && table.mayStack(piece, there.front()))
        return table.event("F-DD-1"_rule, "gboh.refuse.double-depth"_say);
    if (!there.empty() && !table.mayStack(piece, there.front()))
        return table.event(isSimple ? "S-MOV-4"_rule : "F-STK"_rule, "refuse.occupied"_say, answer.cell);
    const bool meetsEnemy = std::ranges::any_of(table.pieces(), [&](PieceId enemy) {
        return table.isUnit(enemy) && table[enemy].side != table[piece].side &&
               table.distance(enemy, answer.cell) == 1;
    });
    if (meetsEnemy && isSimple && table.did(piece, Deed::BeganInZone))
        return table.event("S-CMD-4"_rule, "gboh.refuse.left-zone"_say, piece);
    if (meetsEnemy && table.did(piece, Deed::OutOfCommand))
        return table.event("S-CMD-3"_rule, "gboh.refuse.shy"_say, piece);
    if (!table.isUnit(piece) && table.isControlledBy(other(table[piece].side), answer.cell) &&
        table.unitsAt(answer.cell).empty())
        return table.event("F-LDR-2"_rule, "gboh.refuse.leader-in-zone"_say);
    return table.event(isSimple ? "S-MOV-1"_rule : "F-MOV-1"_rule, "gboh.refuse.no-way"_say,
                       Count{(allowanceOf(table, piece) - table.progress(piece).spent) / 2}, piece,
                       answer.cell);
}

Refusal whyNotChangeColumn(const Table& table, PieceId unit, int facing) {
    const RuleId rule = columnRule(table);
    if (table.rules.simple && !table.plays(Point::ColumnOrder))
        return table.event(rule, "gboh.refuse.switched-off"_say);
    if (!table.isUnit(unit) || table.isDoubleDepth(unit) ||
        (!table.rules.simple && table.is(unit, mounted | UnitTypes{SK, BI, SC})))
        return table.event(rule, "gboh.refuse.no-column"_say, unit);
    if (table.rules.simple ? bool(table.enemyBeside(unit)) : table.inEnemyZone(unit))
        return table.event(rule, "gboh.refuse.in-zone"_say, unit);
    // It takes one of the two sides of its corner, or one of the two corners of its side.
    const int turn = table[unit].second ? 3 : table[unit].has(Mark::Column) ? 5 : 1;
    if (facing != table[unit].facing && facing != (table[unit].facing + turn) % 6)
        return table.event(rule, "gboh.refuse.no-turn"_say, unit);
    if (table.progress(unit).spent + 2 >
        allowanceOf(table, unit) -
            2 * (table.pace(unit) - table.counter(unit).ma) * (table[unit].has(Mark::Column) ? 0 : 1))
        return table.event(rule, "gboh.refuse.no-points"_say, unit);
    return std::nullopt;
}

void changeColumn(Game& game, PieceId unit, int facing) {
    const bool forms = !game[unit].has(Mark::Column);
    game.say(Tone::Heading, columnRule(game), forms ? "gboh.forms-column"_say : "gboh.leaves-column"_say, unit);
    for (const PieceId member : game.stackOf(unit)) {
        game.mark(member, Mark::Column, forms);
        game.change(member).facing = facing;
        // A phalanx that marched at its column's pace has not stretched.
        game.progressOf(member).spent =
            std::min<int>(game.progress(member).spent + 2, 2 * game.counter(member).ma);
    }
}

} // namespace acies::gboh
