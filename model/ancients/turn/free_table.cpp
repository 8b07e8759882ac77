// A table with no cards or orders to enter: either side may battle or rally at any time.
#include "model/ancients/combat/battles.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/rally.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

Refusal whyNotRally(const Table& table, Side side) {
    for (const PieceId piece : table.pieces())
        if (table.onBoard(piece) && table[piece].side == side && table[piece].isLeader())
            return std::nullopt;
    return table.event("card.rally"_rule, "refuse.no-leader"_say, side);
}

struct Act {
    Verb verb = Verb::Rally;
    PieceId piece;
    PieceId target;

    void run(Game& game) const {
        if (verb == Verb::Rally) {
            game.clearMarks({Mark::Ordered});
            nameCard(game, {.verb = Verb::Play, .value = static_cast<int>(game.rules.cards.rally())});
            return game.then(rallyCard());
        }
        const Answer answer{verb, piece, target};
        if (const Refusal refusal = whyNotBattle(game, answer))
            game.tell(*refusal);
        else
            beginBattle(game, answer);
    }
};

struct FreeTable {
    bool ask(const Table& table, Prompt& prompt) const {
        prompt.offer({Verb::EndTurn});
        for (const PieceId unit : table.pieces()) {
            const std::size_t first = prompt.options.size();
            if (table.isUnit(unit))
                offerBattles(table, unit, prompt);
            prompt.giveOptionsTo(table[unit].side, first);
        }
        for (const Side side : bothSides)
            if (!whyNotRally(table, side))
                prompt.offerTo(side, {.verb = Verb::Rally, .side = side});
        for (const CardFigures& figures : table.rules.cards)
            addPlays(table, figures.card, prompt.options);
        // The plays come last, so the seats of the other options stay in place.
        prompt.options.removeIf(
            [&table](const Answer& one) { return one.verb == Verb::Play && isInPlay(table, one); });
        offerActions(table, prompt);
        prompt.atRest = true;
        return prompt.choose(table.turn().side, table.event("turn.sequence"_rule, "ask.free"_say));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Attack || answer.verb == Verb::Fire)
            return whyNotBattle(table, answer);
        if (answer.verb == Verb::Rally && answer.side)
            return whyNotRally(table, answer.side);
        return whyNotAction(table, answer);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        if (answer.verb == Verb::EndTurn) {
            game.now.turn.phase = Phase::End;
        } else if (answer.verb == Verb::Play) {
            nameCard(game, answer);
            game.announce(Moment::CardPlayed);
        } else {
            game.then(Act{answer.verb, answer.piece, answer.target});
            if ((answer.side ? answer.side : game[answer.piece].side) != game.turn().side)
                game.then(changeSides());
        }
    }
};

} // namespace

Step freeTable() {
    return FreeTable{};
}

} // namespace acies::ancients
