// Step 3 of turn.sequence: the ordered pieces move, one at a time.
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/movement.h"
#include "model/ancients/turn/sequence.h"
#include "model/ancients/turn/sieve.h"

namespace acies::ancients {
namespace {

void keepMovable(const Table& table, Sieve& pieces) {
    pieces.keep(pieces.all.standing(table.turn().side) & pieces.all.with(Mark::Ordered),
                [&](PieceId piece) { return table.event("order.once"_rule, "refuse.not-ordered"_say, piece); });
    pieces.drop(pieces.all.with(Mark::Halted),
                [&](PieceId piece) { return table.event("order.once"_rule, "refuse.halted"_say, piece); });
    if (table.isEpic() || table.printedCard().noMove)
        pieces.test([&](PieceId piece) {
            const CardFigures& card = table.printedCard(piece);
            return card.noMove && !table.playOf(piece).fallback
                       ? table.event(card.rule, "refuse.card-no-move"_say, card.card)
                       : Refusal();
        });
    if (table.hasSpecialRules())
        pieces.test([&](PieceId piece) { return table.objectionToMove(piece); });
}

Refusal whyNotMove(const Table& table, PieceId piece) {
    return Sieve::whyNot(table.state, piece, [&](Sieve& pieces) { keepMovable(table, pieces); });
}

struct MovePiece {
    PieceId piece;

    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        if (!Sieve::passes(table.state, piece, [&](Sieve& pieces) { keepMovable(table, pieces); }))
            return false;
        prompt.options.add<Verb::Done>();
        offerMoves(table, piece, prompt);
        prompt.piece = piece;
        table.asks(prompt, table.turn().side, "move.unit"_rule, "ask.move-to"_say, piece);
        if (table.isEpic())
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
    [[gnu::flatten]] void take(Game& game, const Answer& answer) const {
        game.mark(piece, Mark::Halted);
        if (answer.verb != Verb::Move)
            return;
        const Allowance allowance = allowanceOf(game, piece);
        const int hexes = hexesOfMove(game, piece, allowance, answer.cell);
        game.say(game[piece].isLeader() ? "move.leader"_rule : "move.unit"_rule, "move.made"_say, Count{hexes},
                 piece, answer.cell);
        if (allowance.fallsBack)
            game.restoreBlock(piece, "card.retire"_rule);
        makeMove(game, piece, answer.cell);
        noteMove(game.rules, game.now, piece, hexes, allowance);
        if (hexes > allowance.move && hexes <= allowance.charge && game.besideEnemy(piece))
            game.mark(piece, Mark::Charged);
        // Whoever shares the hex now has been joined, picked up or carried (move.join, order.detach).
        for (const PieceId sharer : {game.unitAt(answer.cell), game.leaderAt(answer.cell)})
            if (sharer && sharer != piece)
                game.mark(sharer, Mark::Halted);
    }
};

struct MovePhase {
    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        Sieve::offer<Verb::Pick>(table.state, prompt, [&](Sieve& pieces) { keepMovable(table, pieces); });
        giveOptionsToGenerals(table, prompt);
        offerActions(table, prompt);
        prompt.options.add<Verb::Done>();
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

void noteMove(const Rules& rules, State& state, PieceId piece, int hexes, const Allowance& allowance) {
    state.pieces[piece.index()].moved = hexes;
    // A special rule may go by where the unit began, or with whom.
    if (!rules.hasSpecialRules)
        return;
    state.mark(piece, Mark::MoveJudged, true);
    state.mark(piece, Mark::TooFarToAttack, hexes > allowance.mostToBattle(false));
    state.mark(piece, Mark::TooFarToFire, hexes > allowance.mostToBattle(true));
}

Step movePhase() {
    return MovePhase{};
}

} // namespace acies::ancients
