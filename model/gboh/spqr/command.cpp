#include "model/gboh/spqr/command.h"

#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/leader_range.h"
#include "model/gboh/turn/march.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/phases.h"
#include "model/gboh/turn/reach.h"

namespace acies::gboh::spqr {
namespace {

PieceId activeLeader(const Table& table) {
    return table.sequence().activation.leader;
}

int ordersLeft(const Table& table) {
    return table.rating(activeLeader(table), Rating::Initiative) - table.sequence().activation.orders;
}

bool holdsOrder(const Table& table, const Pieces& pieces) {
    return std::ranges::all_of(pieces, [&table](PieceId piece) { return table.did(piece, Deed::Ordered); });
}

/// F-ORD-2, F-ORD-7
int costOf(const Table& table, const Pieces& pieces) {
    const PieceId leader = activeLeader(table);
    if (!table.isUnit(pieces.front()))
        return pieces.front() != leader && table.inEnemyZone(pieces.front()) ? 2 : 1;
    const bool leadsInPerson = table.traitsOf(leader).overall && holds(ridersWith(table, pieces), leader);
    return leadsInPerson && !table.isDoubleDepth(pieces.front()) ? 1 : static_cast<int>(pieces.size());
}

/// F-ROME-3
bool comesBack(const Table& table, PieceId leader) {
    return juniorRanks.has(table.counter(leader).rank);
}

Refusal whyNotReplace(const Table& table, PieceId lost, PieceId unit) {
    const int side = table.state.side.index();
    if (!table.is(lost, {UnitType::Leader}) || !table[lost].has(Mark::Lost) || table.traitsOf(lost).overall ||
        (!comesBack(table, lost) &&
         table.sequence().replacements[side] >= table.rules.armies.replacements[side]))
        return table.event("F-LDR-3"_rule, "gboh.refuse.no-replacement"_say);
    if (!table.stands(unit) || table[unit].side != table.state.side)
        return table.event("F-ORD-7"_rule, "refuse.not-now"_say);
    if (Refusal refusal = whyNotHis(table, lost, unit))
        return refusal;
    if (table.sequence().activation.lines > 0 || table.sequence().activation.recalls || ordersLeft(table) < 1)
        return table.event("F-ORD-1"_rule, "gboh.refuse.no-orders-left"_say, activeLeader(table));
    return std::nullopt;
}

Refusal whyNotRecall(const Table& table, PieceId unit, Cell cell) {
    const Activation& activation = table.sequence().activation;
    if (!table.did(unit, Deed::Away) || table.is(unit, {UnitType::Leader}) || table[unit].has(Mark::Pursued) ||
        activation.orders + activation.lines > 0)
        return table.event("F-ORD-7"_rule, "gboh.refuse.no-recall"_say);
    if (!cell || table.board().distance(cell, table.progress(unit).last) > 2 ||
        !holds(table.board().neighbours(cell), Cell()) || !table.isPassable(cell) ||
        !table.unitsAt(cell).empty())
        return table.event("F-PUR-3"_rule, "gboh.refuse.recall-hex"_say, table.progress(unit).last);
    return std::nullopt;
}

void recall(Game& game, PieceId unit, Cell cell) {
    game.now.sequence.activation.recalls = true;
    game.change(unit).facing = (game[unit].facing + 3) % 6;
    const Cell exit = game.progress(unit).last;
    for (int index = 0; index < game.pieceCount(); ++index) {
        const PieceId piece(index);
        if (piece != unit && (!game.is(piece, {UnitType::Leader}) || game[piece].side != game[unit].side ||
                              !game.did(piece, Deed::Away) || game.progress(piece).last != exit))
            continue;
        game.change(piece).at = cell;
        game.note(piece, Deed::Away, false);
    }
    // It rides on with what is left of its MA after the hex that it comes back in.
    game.note(unit, Deed::Ordered);
    game.progressOf(unit).spent = 2;
    game.say(Tone::Heading, "F-PUR-3"_rule, "gboh.recalled"_say, unit);
}

void replace(Game& game, PieceId lost, PieceId unit) {
    closeOrders(game);
    game.now.sequence.activation.orders += 1;
    game.change(lost) = {game.state.side, game[unit].at};
    if (comesBack(game, lost)) {
        game.progressOf(lost).deeds = {Deed::Finished};
        return game.say(Tone::Heading, "F-ROME-3"_rule, "gboh.returns"_say, lost, unit);
    }
    game.now.sequence.replacements[game.state.side.index()] += 1;
    Counter& counter = game.now.counters[lost.index()];
    counter.initiative = game.rules.unconfirmed.replacementInitiative;
    counter.range = game.rules.unconfirmed.replacementRange;
    counter.charisma = 0;
    counter.junior = true;
    counter.reconstructed = {Rating::Initiative, Rating::Range, Rating::Charisma};
    game.progressOf(lost).deeds = {Deed::Replacement, Deed::Finished};
    game.say(Tone::Heading, "F-LDR-3"_rule, "gboh.replaced"_say, lost, unit);
    game.say(Tone::Caveat, "F-LDR-3"_rule, "gboh.replacement-unknown"_say, counter.initiative, counter.range);
}

} // namespace

Refusal whyNoOrders(const Table& table) {
    const PieceId leader = activeLeader(table);
    if (!leader)
        return table.event("F-LDR-1"_rule, "gboh.refuse.no-moves-now"_say);
    if (!table.onMap(leader) || table.did(leader, Deed::Finished))
        return table.event("F-LDR-1"_rule, "gboh.leader-finished"_say, leader);
    if (!table.traitsOf(leader).overall && table.inEnemyZone(leader))
        return table.event("F-ORD-6"_rule, "gboh.refuse.leader-held"_say, leader);
    if (table.sequence().activation.recalls)
        return table.event("F-ORD-7"_rule, "gboh.refuse.no-orders-left"_say, leader);
    return std::nullopt;
}

Refusal whyNoAuthority(const Table& table, const Pieces& pieces, bool movesOrShoots) {
    const PieceId leader = activeLeader(table);
    const PieceId piece = pieces.front();
    if (movesOrShoots && holdsOrder(table, pieces))
        return std::nullopt;
    if (Refusal refusal = whyNoOrders(table))
        return refusal;
    if (table.sequence().activation.lines > 0)
        return table.event("F-ORD-1"_rule, "gboh.refuse.not-in-line"_say, piece);
    if (!table.isUnit(piece) && piece != leader && !table.traitsOf(leader).overall)
        return table.event("F-ORD-7"_rule, "gboh.refuse.overall-only"_say);
    if (Refusal refusal = whyNotIndividually(table, pieces))
        return refusal;
    if (ordersLeft(table) < costOf(table, pieces))
        return table.event(
            "F-ORD-1"_rule,
            ordersLeft(table) > 0 ? "gboh.refuse.two-orders"_say : "gboh.refuse.no-orders-left"_say, leader);
    if (!isInRange(table, leader, piece))
        return table.event("F-ORD-3"_rule, "gboh.refuse.out-of-command"_say, piece, leader);
    return std::nullopt;
}

void giveOrder(Game& game, const Pieces& pieces, bool movesOrShoots) {
    if (movesOrShoots && holdsOrder(game, pieces))
        return;
    game.now.sequence.activation.orders += costOf(game, pieces);
    closeOrders(game);
    for (const PieceId piece : pieces) {
        game.note(piece, Deed::Activated);
        game.note(piece, Deed::Ordered, movesOrShoots);
    }
}

void closeOrders(Game& game) {
    for (Progress& progress : game.now.progress)
        progress.deeds = progress.deeds.without({Deed::Ordered, Deed::OnTheMove});
}

Refusal whyNotLeaderMove(const Table& table, const Answer& answer) {
    const PieceId leader = answer.piece;
    if (table.isUnit(leader) || table.sequence().activation.lines == 0 || !answer.cell)
        return std::nullopt;
    if (!table.traitsOf(leader).overall && table.inEnemyZone(leader))
        return table.event("F-ORD-7"_rule, "gboh.refuse.leader-held"_say, leader);
    for (const PieceId unit : table.pieces())
        if (table.isUnit(unit) && table.did(unit, Deed::Ordered) &&
            table.distance(unit, answer.cell) <= table.rating(leader, Rating::Range))
            return std::nullopt;
    return table.event("F-ORD-4"_rule, "gboh.refuse.leaves-line"_say, leader);
}

Refusal whyNotEndOrders(const Table& table) {
    const Activation& activation = table.sequence().activation;
    const PieceId leader = activation.leader;
    if (Refusal refusal = whyNotLeaveElephants(table))
        return refusal;
    if (!activation.byTrump || table.did(leader, Deed::Plotted) || activation.orders + activation.lines > 0 ||
        whyNoAuthority(table, {leader}, true))
        return std::nullopt;
    const bool mayAttack = std::ranges::any_of(table.pieces(), [&](PieceId unit) {
        return table[unit].side == table[leader].side && table.stands(unit) &&
               !table.enemiesFacing(unit).empty() && mayCommand(table, leader, unit) &&
               isInRange(table, leader, unit);
    });
    return mayAttack || whyImmobile(table, leader) || Reach(table, leader).ends().empty()
               ? Refusal()
               : table.event("F-ACT-6"_rule, "gboh.refuse.trumper-idle"_say, leader);
}

bool askForOrders(const Table& table, Prompt& prompt) {
    const PieceId leader = activeLeader(table);
    for (const Answer& line : lineCommands(table))
        prompt.offer(line);
    const Refusal silenced = whyNoOrders(table);
    if (silenced)
        prompt.explain(*silenced);
    for (const PieceId unit : table.pieces())
        if (table.did(unit, Deed::Moving) && table.did(unit, Deed::HasMoved) &&
            !table.is(unit, {UnitType::SK})) {
            prompt.explain(table.event("F-MOV-2"_rule, "gboh.will-tire"_say));
            break;
        }
    const int left = silenced ? 0 : std::max(0, ordersLeft(table));
    return askAtRest(prompt, table.state.side,
                     table.sequence().activation.lines > 0
                         ? table.event("F-ORD-4"_rule, "gboh.ask.line-orders"_say, leader)
                         : table.event("F-ORD-1"_rule, "gboh.ask.orders"_say, Count{left}, leader));
}

Refusal whyNotOverallOrder(const Table& table, const Answer& answer) {
    const PieceId leader = activeLeader(table);
    if (!answer.piece || table.onMap(answer.piece) || table[answer.piece].side != table.state.side)
        return table.event("F-ORD-7"_rule, "refuse.not-now"_say);
    if (!table.onMap(leader) || table.did(leader, Deed::Finished) || !table.traitsOf(leader).overall)
        return table.event("F-ORD-7"_rule, "gboh.refuse.overall-only"_say);
    return answer.verb == Verb::Recall
               ? whyNotRecall(table, answer.piece, answer.cell)
               : whyNotReplace(table, answer.piece, answer.cell ? table.topAt(answer.cell) : PieceId());
}

void giveOverallOrder(Game& game, const Answer& answer) {
    if (answer.verb == Verb::Recall)
        recall(game, answer.piece, answer.cell);
    else
        replace(game, answer.piece, game.topAt(answer.cell));
}

std::vector<Answer> overallOrdersFor(const Table& table, PieceId piece) {
    std::vector<Answer> found;
    const bool isLeader = table.is(piece, {UnitType::Leader});
    const bool isWanted = isLeader ? table[piece].has(Mark::Lost) : table.did(piece, Deed::Away);
    for (int index = 0; isWanted && index < table.board().size(); ++index)
        if (const Answer answer{
                .verb = isLeader ? Verb::Replace : Verb::Recall, .piece = piece, .cell = Cell(index)};
            !whyNotOverallOrder(table, answer))
            found.push_back(answer);
    return found;
}

} // namespace acies::gboh::spqr
