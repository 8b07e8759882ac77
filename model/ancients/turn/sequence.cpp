#include "model/ancients/turn/sequence.h"

#include "model/ancients/combat/battles.h"
#include "model/ancients/turn/deck.h"
#include "model/ancients/turn/movement.h"
#include "model/ancients/turn/orders.h"
#include "model/ancients/turn/set_up.h"

namespace acies::ancients {
namespace {

constexpr RuleId sequenceRule = "turn.sequence"_rule;

void passTurnTo(Game& game, Side side) {
    constexpr Marks lasting{Mark::Refuge, Mark::PilumSpent};
    for (PieceState& piece : game.now.pieces) {
        // On a free table the referee may have noted the next side's moves already.
        if (piece.side == game.turn().side || game.isStrict())
            piece.setMoved(0);
        piece.marks = piece.marks & lasting;
    }
    game.now.turn = {.side = side, .number = game.turn().number, .phase = Phase::Begin};
}

void drawUpBothHands(Game& game) {
    // A defender who struck first draws before the active player does.
    game.then(drawUp(other(game.turn().side)), drawUp(game.turn().side));
}

struct DealPhase {
    void run(Game& game) const {
        game.now.turn.phase = Phase::Begin;
        game.then(deal());
        game.announce(house::When::BattleStart, {});
    }
};

struct BeginPhase {
    void run(Game& game) const {
        Turn& turn = game.now.turn;
        turn.number += 1;
        turn.phase = Phase::Card;
        game.change(turn.side).turns += 1;
        for (PieceState& piece : game.now.pieces)
            piece.began = piece.moved == 0 ? piece.at : Cell();
        game.report(Event::Kind::TurnBegins, Tone::Heading, sequenceRule, "turn.begins"_say,
                    game.army(turn.side).turns, turn.side);
        game.announce(Moment::TurnBegins);
    }
};

struct CardPhase {
    static Refusal whyNotPlay(const Table& table, Card card) {
        if (Refusal refusal = whyNotHeld(table, table.turn().side, card))
            return refusal;
        if (Refusal refusal =
                table.forbids(house::Act::Play, {.side = table.turn().side, .card = static_cast<int>(card)}))
            return refusal;
        return table.objection(&Special::whyNotPlay, card);
    }
    bool ask(const Table& table, Prompt& prompt) const {
        const Side side = table.turn().side;
        const int least = table.rules.options.trackDeck ? 1 : 0;
        for (const int index : filtered(static_cast<int>(table.rules.cards.size()),
                                        [&](int one) { return table.army(side).hand[one] >= least; }))
            if (!whyNotPlay(table, static_cast<Card>(index)))
                prompt.list(Verb::Play).value = index;
        // Only an override or a house rule can leave a side with no card to play.
        if (prompt.options.empty())
            prompt.offer({Verb::EndTurn});
        offerActions(table, prompt);
        prompt.atRest = true;
        return table.asks(prompt, side, sequenceRule, "ask.card"_say, side);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Play && answer.value >= 0 && answer.value < std::ssize(table.rules.cards))
            return whyNotPlay(table, static_cast<Card>(int{answer.value}));
        return whyNotAction(table, answer);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        if (answer.verb == Verb::EndTurn) {
            game.now.turn.phase = Phase::End;
            return;
        }
        const auto card = static_cast<Card>(int{answer.value});
        takeFromHand(game, game.turn().side, card);
        nameCard(game, card);
        game.announce(Moment::CardPlayed);
        openOrders(game);
    }
};

struct BattlePhase {
    static Refusal attackDue(const Table& table, const std::vector<Answer>& options) {
        for (const Answer& option : options) {
            if (option.verb != Verb::Attack)
                continue;
            if (table[option.piece].has(Mark::Charged))
                return table.event("unit.charge"_rule, "refuse.charged"_say, option.piece);
            if (Refusal refusal =
                    table.demands(house::Act::Attack, table.about(option.piece, option.target, false)))
                return refusal;
        }
        return std::nullopt;
    }
    bool ask(const Table& table, Prompt& prompt) const {
        for (const PieceId unit : table.piecesMarked(Mark::Ordered, Mark::Battled))
            if (table.isUnit(unit))
                offerBattles(table, unit, prompt);
        offerActions(table, prompt);
        if (!attackDue(table, prompt.options))
            prompt.list(Verb::Done);
        prompt.atRest = true;
        return table.asks(prompt, table.turn().side, sequenceRule, "ask.battle"_say, table.turn().side);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Attack || answer.verb == Verb::Fire)
            return whyNotBattle(table, answer);
        if (Prompt prompt; answer.verb == Verb::Done && ask(table, prompt))
            return attackDue(table, prompt.options);
        return whyNotAction(table, answer);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        if (answer.verb != Verb::Done)
            return beginBattle(game, answer);
        const bool movesAgain = game.printedCard().movesAgain && !game.turn().fallback;
        game.now.turn.phase = movesAgain ? Phase::SecondMove : Phase::End;
        if (movesAgain)
            game.clearMarks(Mark::Halted);
    }
};

void noteCardToCounter(Game& game) {
    game.change(game.turn().side).lastCard = game.turn().acting;
    game.change(game.turn().side).lastFlank = game.turn().flank;
}

struct NextTurn {
    void run(Game& game) const {
        noteCardToCounter(game);
        game.then(Pass{});
        game.announce(Moment::TurnEnded);
    }
    struct Pass {
        void run(Game& game) const { passTurnTo(game, other(game.turn().side)); }
    };
};

struct DiscardAndDraw {
    void run(Game& game) const {
        discardPlayed(game);
        if (!game.isStrict())
            return;
        if (game.printedCard().reshuffles)
            reshuffle(game, game.event("card.spartacus"_rule, "deck.reshuffle-all"_say));
        drawUpBothHands(game);
    }
};

struct EndPhase {
    void run(Game& game) const {
        game.then(DiscardAndDraw{}, NextTurn{});
        game.announce(Moment::TurnEnds);
    }
};

} // namespace

void beginPhase(Game& game) {
    struct ToFreeTable {
        void run(Game& game) const { game.now.turn.phase = Phase::Card; }
    };
    if (!game.isStrict() && game.turn().phase > Phase::Card && game.turn().phase < Phase::End)
        return game.then(ToFreeTable{});
    switch (game.turn().phase) {
    case Phase::SetUp: return game.then(setUpPhase());
    case Phase::Deal: return game.then(DealPhase{});
    case Phase::Begin: return game.then(BeginPhase{});
    case Phase::Card: return game.isStrict() ? game.then(CardPhase{}) : game.then(freeTable());
    case Phase::Orders: return game.then(ordersPhase());
    case Phase::Move:
    case Phase::SecondMove: return game.then(movePhase());
    case Phase::Battle: return game.then(BattlePhase{});
    case Phase::End: break;
    }
    game.then(EndPhase{});
}

Step changeSides() {
    struct ChangeSides {
        void run(Game& game) const { game.then(EndPhase{}, BeginPhase{}); }
    };
    return ChangeSides{};
}

void giveTurnTo(Game& game, Side side) {
    if (game.turn().number == 0) {
        game.now.turn.side = side;
        return;
    }
    game.abandonAction();
    if (game.turn().played != Card::None)
        noteCardToCounter(game);
    DiscardAndDraw{}.run(game);
    passTurnTo(game, side);
}

void offerActions(const Table& table, Prompt& prompt) {
    for (const auto& special : table.rules.specials) {
        const auto first = std::ssize(prompt.options);
        special->offer(table, prompt.options);
        const auto refused = [&](const Answer& answer) {
            return special->whyNotUse(table, answer).has_value();
        };
        prompt.options.erase(std::remove_if(prompt.options.begin() + first, prompt.options.end(), refused),
                             prompt.options.end());
    }
}

Refusal whyNotAction(const Table& table, const Answer& answer) {
    if (answer.verb != Verb::Use || answer.value < 0 || answer.value >= std::ssize(table.rules.specials))
        return std::nullopt;
    return table.rules.specials[answer.value]->whyNotUse(table, answer);
}

void takeAction(Game& game, const Answer& answer) {
    game.rules.specials[answer.value]->use(game, answer);
}

} // namespace acies::ancients
