// Step 3 of turn.sequence: the ordered pieces move, one at a time.
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/movement.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

Refusal whyNotMove(const Table& table, PieceId piece) {
    if (!table.isActive(piece) || !table[piece].has(Mark::Ordered))
        return table.event("order.once"_rule, "refuse.not-ordered"_say, piece);
    if (table[piece].has(Mark::Halted))
        return table.event("order.once"_rule, "refuse.halted"_say, piece);
    if (const CardFigures& card = table.printedCard(piece); card.noMove && !table.playOf(piece).fallback)
        return table.event(card.rule, "refuse.card-no-move"_say, card.card);
    return table.objectionToMove(piece);
}

struct MovePiece {
    PieceId piece;

    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        if (whyNotMove(table, piece))
            return false;
        prompt.list(Verb::Done);
        const std::span<const Destination> ends = destinations(table, piece, allowanceOf(table, piece));
        prompt.options.resize(1 + ends.size());
        for (Answer* option = prompt.options.data(); const Destination& end : ends) {
            (++option)->verb = Verb::Move;
            option->piece = piece;
            option->cell = end.cell;
        }
        prompt.piece = piece;
        table.asks(prompt, table.turn().side, "move.unit"_rule, "ask.move-to"_say, piece);
        if (table.rules.epic)
            prompt.seat = seatOf(table.turn().side, generalOf(table, piece));
        return true;
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Move || answer.piece != piece || !answer.cell)
            return std::nullopt;
        return whyNotEndIn(table, piece, answer.cell)
            .value_or(table.event(table[piece].isLeader() ? "move.leader"_rule : "move.unit"_rule,
                                  "refuse.out-of-reach"_say, piece, answer.cell));
    }
    void take(Game& game, const Answer& answer) const {
        game.mark(piece, Mark::Halted);
        if (answer.verb != Verb::Move)
            return;
        const Allowance allowance = allowanceOf(game, piece);
        int hexes = game.board().distance(game[piece].at, answer.cell) + hexesSpent(game, piece);
        // Only with hexes to spare can the way have been longer than the straight one.
        if (hexes > 1 && hexes < std::max({allowance.move, allowance.charge, allowance.march}))
            hexes =
                std::ranges::find(destinations(game, piece, allowance), answer.cell, &Destination::cell)->hexes;
        game.say(game[piece].isLeader() ? "move.leader"_rule : "move.unit"_rule, "move.made"_say, Count{hexes},
                 piece, answer.cell);
        if (allowance.fallsBack)
            game.restoreBlock(piece, "card.retire"_rule);
        makeMove(game, piece, answer.cell);
        noteMove(game.rules, game.change(piece), hexes, allowance);
        if (hexes > allowance.move && hexes <= allowance.charge && game.besideEnemy(piece))
            game.mark(piece, Mark::Charged);
        // Whoever shares the hex now has been joined, picked up or carried (move.join, order.detach).
        for (const PieceId sharer : {game.unitAt(answer.cell), game.leaderAt(answer.cell)})
            if (sharer)
                game.mark(sharer, Mark::Halted);
    }
};

struct MovePhase {
    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        for (const PieceId piece : table.piecesOrdered(Mark::Halted))
            if (!whyNotMove(table, piece))
                prompt.list(Verb::Pick, piece);
        giveOptionsToGenerals(table, prompt);
        offerActions(table, prompt);
        prompt.list(Verb::Done);
        prompt.atRest = true;
        return table.asks(prompt, table.turn().side, "turn.sequence"_rule, "ask.move"_say, table.turn().side);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Pick && answer.piece)
            return whyNotMove(table, answer.piece);
        return whyNotAction(table, answer);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Pick)
            game.then(MovePiece{answer.piece});
        else if (answer.verb == Verb::Use)
            takeAction(game, answer);
        else
            game.now.turn.phase = game.turn().phase == Phase::Move ? Phase::Battle : Phase::End;
    }
};

} // namespace

void noteMove(const Rules& rules, PieceState& piece, int hexes, const Allowance& allowance) {
    piece.moved = hexes;
    // A special rule may go by where the unit began, or with whom.
    if (!rules.hasSpecialRules())
        return;
    piece.marks.set(Mark::MoveJudged, true);
    piece.marks.set(Mark::TooFarToAttack, hexes > allowance.mostToBattle(false));
    piece.marks.set(Mark::TooFarToFire, hexes > allowance.mostToBattle(true));
}

Step movePhase() {
    return MovePhase{};
}

} // namespace acies::ancients
