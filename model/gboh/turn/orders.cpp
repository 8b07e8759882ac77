#include "model/gboh/turn/orders.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/activation.h"
#include "model/gboh/spqr/command.h"
#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/spqr/rally.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/spqr/scorpions.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/extension.h"
#include "model/gboh/turn/harassment.h"
#include "model/gboh/turn/march.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/phases.h"
#include "model/gboh/turn/reactions.h"
#include "model/gboh/turn/recovery.h"
#include "model/gboh/turn/withdrawal.h"

namespace acies::gboh {
namespace {

bool isMove(Verb verb) {
    return verb == Verb::Move || verb == Verb::MoveLine || verb == Verb::Face || verb == Verb::Column ||
           verb == Verb::Harass || verb == Verb::FireMoving;
}

bool isShot(Verb verb) {
    return verb == Verb::Fire || verb == Verb::FireMoving || verb == Verb::Harass;
}

/// The pieces that an answer is an order for.
Pieces subjectsOf(const Table& table, const Answer& answer) {
    if (answer.verb == Verb::Rally)
        return {answer.target};
    if ((answer.verb == Verb::Face || answer.verb == Verb::Column) && table.isUnit(answer.piece))
        return table.stackOf(answer.piece);
    return answer.verb == Verb::Move ? moversOf(table, answer.piece) : Pieces{answer.piece};
}

/// Whether the pieces may take an order at all.
Refusal whyNoOrder(const Table& table, const Pieces& pieces, Verb verb) {
    for (const PieceId piece : pieces) {
        if (table[piece].has(Mark::Routed) && verb != Verb::Rally)
            return table.event("F-ROUT-4"_rule, "gboh.refuse.routed"_say, piece);
        if (table[piece].has(Mark::Rallied))
            return table.event("F-RAL-2"_rule, "gboh.refuse.rallied"_say, piece);
        if (table[piece].has(Mark::Pursued) && verb != Verb::Restore)
            return table.event("F-PUR-1"_rule, "gboh.refuse.pursued"_say, piece);
        if (Refusal refusal = isMove(verb) ? whyImmobile(table, piece) : Refusal())
            return refusal;
        if (table.rules.simple && !table.did(piece, Deed::Ordered))
            return table.event("S-ACT-2"_rule,
                               table.did(piece, Deed::Activated) ? "gboh.refuse.order-spent"_say
                                                                 : "gboh.refuse.not-activated"_say,
                               piece);
    }
    return table.rules.simple ? Refusal()
                              : spqr::whyNoAuthority(table, pieces, isMove(verb) || verb == Verb::Fire);
}

/// F-MIS-1
Refusal whyNotShoot(const Table& table, const Answer& answer) {
    const PieceId unit = answer.piece;
    const Progress& progress = table.progress(unit);
    if (table.did(unit, Deed::Fired))
        return table.event("F-MIS-1"_rule, "gboh.refuse.fired"_say, unit);
    if (progress.recovered > 0)
        return table.event("F-REC-1"_rule, "gboh.refuse.recovered"_say, unit);
    if (answer.verb != Verb::Fire && table.did(unit, Deed::Moved))
        return table.event("F-MIS-1"_rule, "gboh.refuse.moved"_say, unit);
    if (!answer.target || !table.isUnit(unit))
        return table.event("F-MIS"_rule, "gboh.refuse.no-missiles"_say, unit);
    if (answer.verb == Verb::Harass)
        return whyNotHarass(table, unit, answer.target);
    if (Refusal refusal = whyNotFire(table, unit, answer.target))
        return refusal;
    if (table.is(unit, {UnitType::SC}) && (answer.verb == Verb::FireMoving || table.did(unit, Deed::Moved)))
        return table.event("F-ART-2"_rule, "gboh.refuse.one-thing"_say);
    if (table.isLightArchers(unit) && (answer.verb == Verb::FireMoving || table.did(unit, Deed::Moved)))
        return table.event("F-MIS-1"_rule, "gboh.refuse.archers-moved"_say);
    if (table.did(unit, Deed::OnTheMove) && progress.last &&
        table.distance(answer.target, progress.last) <= table.distance(answer.target, table[unit].at))
        return table.event("F-MIS-1"_rule, "gboh.refuse.not-toward"_say, unit);
    return std::nullopt;
}

/// F-OW step 3: a unit that has just withdrawn pays for a turn out of what it had left.
Refusal whyNotTurnAfterWithdrawal(const Table& table, const Answer& answer) {
    const int corners = (answer.value - table[answer.piece].facing + 6) % 6;
    if ((corners != 1 && corners != 5) || table[answer.piece].second || !table.stands(answer.piece) ||
        answer.value < 0 || answer.value > 5 ||
        turnCostOf(table, answer.piece, 1) > table.progress(answer.piece).spent)
        return table.event("F-OW"_rule, "gboh.refuse.no-turn"_say, answer.piece);
    return std::nullopt;
}

/// F-ORD-4: under a line command, units move, and may shoot as they go; or else they all shoot where they
/// stand.
Refusal whyNotInLine(const Table& table, const Answer& answer) {
    const Activation& activation = table.sequence().activation;
    const bool shootsStanding = answer.verb == Verb::Fire && !table.did(answer.piece, Deed::Moved);
    if (table.isUnit(answer.piece) &&
        (shootsStanding ? activation.lineMoves : isMove(answer.verb) && activation.lineShoots))
        return table.event("F-ORD-4"_rule, "gboh.refuse.move-or-shoot"_say);
    return std::nullopt;
}

/// F-OW step 7: a leader who has a withdrawal pre-arranged only looks after that line.
Refusal whyNotWhilePlotting(const Table& table, const Answer& answer) {
    const PieceId leader = table.sequence().activation.leader;
    if (table.onMap(leader) && table.did(leader, Deed::Plotted) &&
        (isMove(answer.verb) || answer.verb == Verb::Line ||
         !isInPlottedLine(table, leader, subjectsOf(table, answer).front())))
        return table.event("F-OW"_rule, "gboh.refuse.plotted"_say, leader);
    return std::nullopt;
}

/// Everything but the search for a way, which a list of destinations has done already.
Refusal whyNotOrder(const Table& table, const Answer& answer) {
    const PieceId piece = answer.piece;
    const Event notNow =
        table.event(table.rules.simple ? "S-SEQ-3"_rule : "F-ORD-2"_rule, "refuse.not-now"_say);
    if (answer.verb == Verb::Replace || answer.verb == Verb::Recall)
        return table.rules.simple ? notNow : spqr::whyNotOverallOrder(table, answer);
    if (!table.onMap(piece) || (answer.verb == Verb::Rally && !table.onMap(answer.target)))
        return notNow;
    if (table.isTuckedAway(piece))
        return notNow;
    if (answer.verb == Verb::Face && table.did(piece, Deed::Withdrew))
        return whyNotTurnAfterWithdrawal(table, answer);
    if (spqr::isVolley(table, answer))
        return spqr::whyNoVolley(table, piece, answer.target);
    if (answer.verb == Verb::FireScreen)
        return table.event("F-EL-2"_rule, "gboh.refuse.screen"_say);
    if (table[piece].side != table.state.side)
        return table.event(notNow.rule.id, "gboh.refuse.other-side"_say, piece);
    if (Refusal refusal = whyNotWhilePlotting(table, answer))
        return refusal;
    if (answer.verb == Verb::Line)
        return table.rules.simple ? notNow : spqr::whyNotLineCommand(table, answer);
    if (answer.verb == Verb::Stay) {
        const bool couldRide = table.rules.simple || piece == table.sequence().activation.leader;
        return table.isUnit(piece) || !couldRide || table.unitsAt(table[piece].at).empty()
                   ? notNow
                   : spqr::whyNotDrive(table, piece);
    }
    if (answer.verb == Verb::Attack)
        return table.event(notNow.rule.id, "gboh.refuse.shock-later"_say);
    if (Refusal refusal = whyNoOrder(table, subjectsOf(table, answer),
                                     answer.verb == Verb::Extend ? Verb::Move : answer.verb))
        return refusal;
    if (Refusal refusal = whyNotInLine(table, answer))
        return refusal;
    switch (answer.verb) {
    case Verb::Move: return table.rules.simple ? Refusal() : spqr::whyNotLeaderMove(table, answer);
    case Verb::Face: return table.isUnit(piece) ? Refusal() : notNow;
    case Verb::MoveLine:
        return table.isUnit(piece) && !lineMovingWith(table, piece).empty() ? Refusal() : notNow;
    case Verb::Column: return whyNotChangeColumn(table, piece, answer.value);
    case Verb::Fire:
    case Verb::FireMoving:
    case Verb::Harass: return whyNotShoot(table, answer);
    case Verb::Rally:
        return table.rules.simple || piece == table.sequence().activation.leader
                   ? spqr::whyNotRally(table, piece, answer.target)
                   : notNow;
    case Verb::Restore:
        if (table.did(piece, Deed::Moved) || table.did(piece, Deed::Fired) ||
            table.did(piece, Deed::ChangedMode) || table.progress(piece).recovered >= mostRecovered)
            return table.event("F-REC-1"_rule, "gboh.refuse.recover-now"_say);
        return whyNotRecover(table, piece);
    case Verb::ChangeMode: return spqr::whyNotChangeMode(table, piece);
    case Verb::Swap:
        return table.stands(piece) && !table.isDoubleDepth(piece) && table.stackOf(piece).front() != piece
                   ? Refusal()
                   : notNow;
    case Verb::Extend:
        return table.sequence().activation.lines > 0 && !table.did(piece, Deed::Moved) &&
                       holds(extensionsOf(table, piece), answer.cell)
                   ? Refusal()
                   : table.event("F-STK-4"_rule, "gboh.refuse.no-extension"_say);
    default: return notNow;
    }
}

bool needsAWay(const Table& table, const Answer& answer) {
    return answer.verb == Verb::Move || answer.verb == Verb::MoveLine ||
           (answer.verb == Verb::Face && !table.did(answer.piece, Deed::Withdrew));
}

Refusal whyNotAnswer(const Table& table, const Answer& answer) {
    if (answer.verb == Verb::Done)
        return table.rules.simple ? Refusal() : spqr::whyNotEndOrders(table);
    if (Refusal refusal = whyNotOrder(table, answer))
        return refusal;
    return needsAWay(table, answer) && legsOf(table, answer).empty() ? whyNoLegs(table, answer) : Refusal();
}

void beginMove(Game& game, PieceId piece) {
    Progress& progress = game.progressOf(piece);
    if (!progress.deeds.has(Deed::Moved)) {
        progress.origin = game[piece].at;
        progress.originSecond = game[piece].second;
    }
    progress.deeds = progress.deeds | Deeds{Deed::Moved, Deed::Moving, Deed::OnTheMove};
}

void setOut(Game& game, const Answer& answer, std::vector<Leg> legs) {
    const RuleId rule = game.rules.simple ? "S-MOV-1"_rule : "F-MOV-1"_rule;
    if (answer.verb == Verb::Face)
        game.say(Tone::Heading, rule, "gboh.turns"_say, answer.piece, Term{"facing", facingIds[answer.value]});
    else
        game.say(Tone::Heading, rule,
                 answer.verb == Verb::MoveLine ? "gboh.line-moves"_say
                 : game.isUnit(answer.piece)   ? "gboh.moves"_say
                                               : "gboh.rides"_say,
                 answer.piece, answer.cell);
    const int hexes = answer.verb == Verb::MoveLine
                          ? game.board().distance(std::ranges::min(game.cellsOf(answer.piece)), answer.cell)
                          : 0;
    for (const PieceId unit : answer.verb == Verb::MoveLine ? lineMovingWith(game, answer.piece) : Pieces()) {
        const auto leg = std::ranges::find_if(legs, [unit](const Leg& one) { return holds(one.movers, unit); });
        const Cell end = std::ranges::min(leg == legs.end() ? game.cellsOf(unit) : leg->strides.back().to);
        if (game.board().distance(std::ranges::min(game.cellsOf(unit)), end) < hexes)
            game.say(Tone::Instruction, rule,
                     leg == legs.end() ? "gboh.left-behind"_say : "gboh.falls-short"_say, unit, end);
    }
    for (const Leg& leg : legs) {
        for (const PieceId mover : leg.movers)
            beginMove(game, mover);
        if (const PieceId unit = leg.movers.front();
            !game.rules.simple && game.isUnit(unit) && !holds(leg.movers, game.stackOf(unit).back()))
            game.note(game.stackOf(unit).back(), Deed::Unstacked);
    }
    // F-MIS-7: entry fire at a line waits until all of it has moved.
    const bool holdsFire =
        game.sequence().activation.lines > 0 && std::ranges::any_of(game.pieces(), [&game](PieceId unit) {
            return game.stands(unit) && game.did(unit, Deed::Ordered) && !game.did(unit, Deed::Moved);
        });
    for (const PieceId unit : holdsFire ? Pieces() : game.pieces())
        if (game.did(unit, Deed::Unanswered))
            legs.push_back({{unit}, {}, game.cellsOf(unit), {}, true, true});
    game.now.march = {March::Kind::Move, std::move(legs), holdsFire};
    game.then({reactAndMarch(), endSpentMoves()});
}

void shoot(Game& game, const Answer& answer) {
    const PieceId unit = answer.piece;
    game.note(unit, Deed::Fired);
    if (answer.verb != Verb::Fire)
        beginMove(game, unit);
    if (answer.verb == Verb::Harass) {
        game.then({endSpentMoves()});
        game.progressOf(unit).spent = allowanceOf(game, unit);
        return harass(game, unit, answer.target);
    }
    // A shot that took no mover's modifier was the whole of the order.
    if (!game.did(unit, Deed::OnTheMove) && shootsWorseOnTheMove(game, unit))
        game.note(unit, Deed::Ordered, false);
    game.say(Tone::Heading, "F-MIS"_rule, "fire.declared"_say, unit, answer.target);
    game.then({fire(unit, answer.target), returnFire(unit, answer.target)});
}

/// An order, once the moves that it ends have been paid for.
struct CarryOut {
    Answer answer;

    void run(Game& game) const {
        const PieceId piece = answer.piece;
        if (const Refusal refusal = whyNotAnswer(game, answer))
            return game.tell(*refusal);
        if (answer.verb == Verb::Done)
            return beginShockPhase(game);
        if (answer.verb == Verb::Line)
            return spqr::giveLineCommand(game, answer);
        if (answer.verb == Verb::Replace || answer.verb == Verb::Recall)
            return spqr::giveOverallOrder(game, answer);
        std::vector<Leg> legs = needsAWay(game, answer) ? legsOf(game, answer) : std::vector<Leg>();
        if (!game.rules.simple)
            spqr::giveOrder(game, subjectsOf(game, answer),
                            isMove(answer.verb) || answer.verb == Verb::Fire || answer.verb == Verb::Extend);
        if (Activation& activation = game.now.sequence.activation; activation.lines > 0 && game.isUnit(piece)) {
            activation.lineMoves = activation.lineMoves || isMove(answer.verb) || answer.verb == Verb::Extend;
            activation.lineShoots = !activation.lineMoves && answer.verb == Verb::Fire;
        }
        if (!legs.empty())
            return setOut(game, answer, std::move(legs));
        if (isShot(answer.verb))
            return shoot(game, answer);
        if (answer.verb == Verb::Column) {
            std::ranges::for_each(game.stackOf(piece), [&game](PieceId member) { beginMove(game, member); });
            changeColumn(game, piece, answer.value);
            endMoves(game);
        } else if (answer.verb == Verb::Extend) {
            extendLine(game, piece, answer.cell, true);
        } else if (answer.verb == Verb::ChangeMode) {
            spqr::changeMode(game, piece);
        } else if (answer.verb == Verb::Rally) {
            game.then({spqr::rally(piece, answer.target)});
        } else if (answer.verb == Verb::Restore) {
            game.progressOf(piece).recovered +=
                recover(game, piece, mostRecovered - game.progress(piece).recovered);
        } else {
            game.say(Tone::Heading, game.rules.simple ? "S-MOV-4"_rule : "F-ORD-2"_rule, "gboh.swaps"_say,
                     piece);
            game.putOnTop(piece);
        }
    }
};

struct Orders {
    static Refusal whyNot(const Table& table, const Answer& answer) { return whyNotAnswer(table, answer); }

    /// They need no order, so no list of orders shows that they could shoot.
    static void remindOfScorpions(const Table& table, const Prompt& prompt) {
        const Pieces all = prompt.reasons != nullptr ? table.pieces() : Pieces();
        for (const PieceId unit : all)
            if (table.is(unit, {UnitType::SC}) && std::ranges::any_of(all, [&](PieceId target) {
                    return !spqr::whyNoVolley(table, unit, target);
                }))
                prompt.explain(table.event("F-ART-3"_rule, "gboh.may-volley"_say, unit));
    }
    static bool ask(const Table& table, Prompt& prompt) {
        if (!whyNotAnswer(table, {Verb::Done}))
            prompt.offer({Verb::Done});
        if (!table.rules.simple) {
            remindOfScorpions(table, prompt);
            return spqr::askForOrders(table, prompt);
        }
        return askAtRest(prompt, table.state.side,
                         table.event("S-SEQ-3"_rule, "gboh.ask.move-and-shoot"_say, table.state.side));
    }

    static void turnAfterWithdrawal(Game& game, const Answer& answer) {
        game.say("F-OW"_rule, "gboh.turns"_say, answer.piece, Term{"facing", facingIds[answer.value]});
        for (const PieceId member : game.stackOf(answer.piece)) {
            game.change(member).facing = answer.value;
            game.progressOf(member).spent -= turnCostOf(game, member, 1);
            game.hit(member, game.isRough(game[member].at) ? turnHitsOf(game, member, 1) : 0, "F-MOV-3"_rule);
        }
    }

    static void take(Game& game, const Answer& answer) {
        const PieceId piece = answer.piece;
        if (answer.verb == Verb::Stay) {
            game.note(piece, Deed::Stays, !game.did(piece, Deed::Stays));
            return game.say(game.rules.simple ? "S-LDR-1"_rule : "F-ORD-2"_rule,
                            game.did(piece, Deed::Stays) ? "gboh.stays"_say : "gboh.rides-along"_say, piece);
        }
        if (answer.verb == Verb::Face && game.did(piece, Deed::Withdrew))
            return turnAfterWithdrawal(game, answer);
        // It takes no order, so whatever move is open stays so.
        if (spqr::isVolley(game, answer)) {
            if (game[piece].side == game.state.side)
                game.then({returnFire(piece, answer.target)});
            return spqr::volley(game, piece, answer.target);
        }
        for (const PieceId unit : game.pieces())
            game.note(unit, Deed::Withdrew, false);
        const bool endsLine = answer.verb == Verb::Done || answer.verb == Verb::Line;
        game.then({CarryOut{answer}});
        if (endsLine || isShot(answer.verb))
            game.then({answerArrivals(March::Kind::Move)});
        // The units of a line, or of a Simple turn, may shoot while their neighbours' moves are open.
        const bool isShared = game.rules.simple || game.sequence().activation.lines > 0;
        if (answer.verb != Verb::Fire || !isShared)
            endMoves(game, endsLine || !piece              ? Pieces()
                           : answer.verb == Verb::MoveLine ? stacksOf(game, lineMovingWith(game, piece))
                                                           : subjectsOf(game, answer));
    }

    static Pieces stacksOf(const Table& table, const Pieces& line) {
        Pieces all;
        for (const PieceId unit : line)
            std::ranges::copy(moversOf(table, unit), std::back_inserter(all));
        return all;
    }
};

struct Prepare {
    static void run(Game& game) {
        if (!game.rules.simple) {
            spqr::noteEnemyZone(game);
            spqr::releaseTriarii(game);
        }
        game.then({Orders{}});
    }
};

} // namespace

Step ordersPhase() {
    return Prepare{};
}

std::vector<Answer> ordersFor(const Table& table, PieceId piece) {
    std::vector<Answer> found;
    const auto consider = [&](const Answer& answer) {
        if (!whyNotAnswer(table, answer))
            found.push_back(answer);
    };
    if (!table.onMap(piece))
        return table.rules.simple ? found : spqr::overallOrdersFor(table, piece);
    const int facing = table[piece].facing;
    for (const PieceId target : table.pieces()) {
        if (table[target].has(Mark::Routed) && !table.isUnit(piece))
            consider({Verb::Rally, piece, target});
        if (table[target].side == table[piece].side || !table.isUnit(piece) || !table.hasMissiles(piece) ||
            table.distance(piece, target) > longestShot || !isTarget(table, target))
            continue;
        consider({Verb::Fire, piece, target});
        if (shootsWorseOnTheMove(table, piece) || table.sequence().activation.lines > 0)
            consider({Verb::FireMoving, piece, target});
        consider({Verb::Harass, piece, target});
    }
    if (table[piece].has(Mark::Routed))
        consider({Verb::Rally, table.sequence().activation.leader, piece});
    for (const int turn : {5, 1, 3})
        consider({.verb = Verb::Face, .piece = piece, .value = (facing + turn) % 6});
    for (const int turn : {0, 1, 5, 3})
        consider({.verb = Verb::Column, .piece = piece, .value = (facing + turn) % 6});
    for (const Verb verb : {Verb::Restore, Verb::Swap, Verb::Stay, Verb::ChangeMode})
        consider({verb, piece});
    for (const Cell cell : extensionsOf(table, piece))
        consider({.verb = Verb::Extend, .piece = piece, .cell = cell});
    if (const Answer move{Verb::Move, piece}; whyNotOrder(table, move))
        return found;
    for (const Cell cell : Reach(table, piece).ends())
        if (const Answer move{.verb = Verb::Move, .piece = piece, .cell = cell};
            table.isUnit(piece) || !whyNotOrder(table, move))
            found.push_back(move);
    return found;
}

Pieces piecesAwaitingOrders(const Table& table) {
    Pieces found = table.pieces();
    std::erase_if(found, [&table](PieceId piece) {
        const Verb verb = table[piece].has(Mark::Routed)    ? Verb::Rally
                          : table.is(piece, {UnitType::SC}) ? Verb::ChangeMode
                                                            : Verb::Move;
        return table[piece].side != table.state.side || whyNoOrder(table, {piece}, verb);
    });
    return found;
}

} // namespace acies::gboh
