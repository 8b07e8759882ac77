#include "model/ancients/turn/deck.h"

namespace acies::ancients {
namespace {

bool isTracked(const Table& table) {
    return table.rules.options.trackDeck && table.isStrict();
}

Cards cardsIn(const Table& table, const Pile& pile) {
    return Cards::fromBits(kindsIn(pile, table.rules.cards.size()));
}

bool isPlayedOut(const Table& table, Card card) {
    int seen = table.state.deck.discards[indexOf(card)];
    for (const CardPlay& play : table.turn().plays)
        seen += play.played == card ? int{play.copies} : 0;
    return seen >= table.rules.cards[card].copies;
}

void drawOne(Game& game, Side side, std::optional<Card> card) {
    game.now.deck.pileSize -= 1;
    game.change(side).handSize += 1;
    if (!card)
        return;
    game.now.deck.pile[indexOf(*card)] -= 1;
    game.change(side).hand[indexOf(*card)] += 1;
}

void refillIfEmpty(Game& game) {
    if (game.state.deck.pileSize == 0)
        reshuffle(game, game.event("card.reshuffle"_rule, "deck.exhausted"_say));
}

int cardsDue(const Table& table, Side side) {
    return table.army(side).command - table.army(side).handSize;
}

void giveUp(Game& game, Side side, Card card, bool isOwed) {
    takeFromHand(game, side, card);
    game.now.deck.discards[indexOf(card)] += 1;
    game.change(side).owed += isOwed && game.isEpic() ? 1 : 0;
}

struct Discard {
    Side side;
    Small cards;
    /// It is one of those just drawn, and is not replaced.
    bool isSpare = false;

    bool ask(const Table& table, Prompt& prompt) const {
        for (std::size_t index = 0; cards > 0 && isTracked(table) && index < table.rules.cards.size(); ++index)
            if (table.army(side).hand[index] > 0 &&
                (!isSpare || table.army(side).drawn.has(static_cast<Card>(index))))
                prompt.offer({.verb = Verb::Discard, .value = static_cast<int>(index)});
        prompt.isSecret = table.rules.options.revision >= 2;
        return !prompt.options.empty() &&
               prompt.choose(side, table.event("turn.sequence"_rule, "ask.discard"_say, Count{cards}, side));
    }
    void take(Game& game, const Answer& answer) const {
        giveUp(game, side, static_cast<Card>(static_cast<int>(answer.value)), !isSpare);
        game.then(Discard{side, cards - 1, isSpare});
    }
    void run(Game& game) const {
        const int unseen =
            isTracked(game) || !game.isStrict() ? 0 : std::min<int>(cards, game.army(side).handSize);
        game.change(side).handSize -= unseen;
        game.now.deck.unseenDiscards += unseen;
        game.change(side).owed += !isSpare && game.isEpic() ? unseen : 0;
        game.change(side).drawn = {};
    }
};

struct Draw {
    Side side;
    Small left;
    /// One of those drawn is then discarded (card.one).
    bool scouts = false;
    Cards barred;

    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        if (left <= 0 || !isTracked(table))
            return false;
        prompt.pile = table.state.deck.pile;
        for (const Card card : barred)
            prompt.pile[indexOf(card)] = 0;
        for (const Card card : prompt.isHeard ? cardsIn(table, prompt.pile) : Cards())
            prompt.offer({.verb = Verb::Draw, .value = static_cast<int>(card)});
        table.asks(prompt, side, "turn.sequence"_rule, "ask.draw"_say, side);
        prompt.kind = Prompt::Kind::Draw;
        return barred.empty() ? table.state.deck.pileSize > 0 : !cardsIn(table, prompt.pile).empty();
    }
    [[gnu::flatten]] void take(Game& game, const Answer& answer) const {
        const auto card = static_cast<Card>(int{answer.value});
        drawOne(game, side, card);
        refillIfEmpty(game);
        game.change(side).drawn.set(card, scouts);
        if (left > 1 || scouts)
            game.then(Draw{side, left - 1, scouts, barred});
    }
    void run(Game& game) const {
        for (int count = 0; !isTracked(game) && count < left && game.state.deck.pileSize > 0; ++count) {
            drawOne(game, side, std::nullopt);
            refillIfEmpty(game);
        }
        if (scouts)
            game.then(Discard{side, 1, true});
    }
};

struct DrawUp {
    Side side;
    bool isActive = false;
    bool scouts = false;

    void run(Game& game) const {
        // epic.draw
        const int most = std::exchange(game.change(side).owed, 0) + (isActive ? 2 : 0);
        const int due = game.isEpic() ? std::min(most, cardsDue(game, side)) : cardsDue(game, side);
        if (due <= 0)
            return;
        refillIfEmpty(game);
        if (scouts)
            game.say(Tone::Instruction, "card.one"_rule, "deck.draw-and-keep"_say, Count{due + 1}, side);
        else
            game.say(Tone::Instruction, game.isEpic() ? "epic.draw"_rule : "turn.sequence"_rule,
                     "deck.draw"_say, Count{due}, side);
        game.then(Draw{side, due + (scouts ? 1 : 0), scouts});
    }
};

struct Deal {
    Side side;

    void run(Game& game) const {
        OpeningHand hand;
        for (const auto& special : game.rules.specials)
            special->openingHand(side, hand);
        for (const Card card : hand.with) {
            if (cardsDue(game, side) <= 0 || game.rules.cards[card].copies == 0 ||
                (isTracked(game) && game.state.deck.pile[indexOf(card)] == 0))
                continue;
            game.say(Tone::Instruction, "opening-hand"_rule, "deck.deal-with"_say, side, card);
            if (game.isStrict())
                drawOne(game, side, isTracked(game) ? std::optional(card) : std::nullopt);
        }
        for (const CardFigures& figures : game.rules.cards)
            if (hand.without.has(figures.card))
                game.say(Tone::Instruction, "opening-hand"_rule, "deck.deal-without"_say, side, figures.card);
        // A free table counts no cards, so it has only the special rules to mention.
        if (game.isStrict()) {
            game.say(Tone::Instruction, "turn.setup"_rule, "deck.deal"_say, Count{cardsDue(game, side)}, side);
            game.then(DealRest{side, hand.without});
        }
        // Both sides take their named cards before either is dealt any at random.
        if (side == Side(0))
            game.then(Deal{Side(1)});
    }

    struct DealRest {
        Side side;
        Cards barred;
        void run(Game& game) const {
            game.then(Draw{.side = side, .left = cardsDue(game, side), .barred = barred});
        }
    };
};

} // namespace

bool mightHold(const Table& table, Side side, Card card) {
    return card != Card::None &&
           (!table.isStrict() || (table.army(side).handSize > 0 && !isPlayedOut(table, card)));
}

Refusal whyNotHeld(const Table& table, Side side, Card card) {
    if (!table.isStrict())
        return std::nullopt;
    if (isTracked(table) ? table.army(side).hand[indexOf(card)] == 0 : table.army(side).handSize == 0) {
        Event refusal = table.event("turn.sequence"_rule, "refuse.not-held"_say, side, card);
        refusal.audience = side;
        return refusal;
    }
    if (isPlayedOut(table, card))
        return table.event("card.reshuffle"_rule, "refuse.all-played"_say, card);
    return std::nullopt;
}

Cards cardsHeld(const Table& table, Side side) {
    if (isTracked(table))
        return cardsIn(table, table.army(side).hand);
    Cards held;
    for (const CardFigures& figures : table.rules.cards)
        held.set(figures.card, mightHold(table, side, figures.card));
    return held;
}

void takeFromHand(Game& game, Side side, Card card) {
    game.change(side).handSize -= 1;
    if (isTracked(game))
        game.change(side).hand[indexOf(card)] -= 1;
}

void playOutOfTurn(Game& game, Side side, Card card) {
    if (game.isStrict())
        giveUp(game, side, card, true);
}

void discardPlayed(Game& game) {
    for (CardPlay& play : game.now.turn.plays)
        if (const Card card = std::exchange(play.played, Card::None); game.isStrict() && card != Card::None)
            game.now.deck.discards[indexOf(card)] += play.copies;
}

[[gnu::noinline]] void reshuffle(Game& game, const Event& why) {
    Deck& deck = game.now.deck;
    game.tell(why.as(Tone::Instruction));
    deck.pileSize += std::exchange(deck.unseenDiscards, 0);
    for (std::size_t index = 0; index < game.rules.cards.size(); ++index) {
        deck.pileSize += deck.discards[index];
        deck.pile[index] += isTracked(game) ? deck.discards[index] : 0;
        deck.discards[index] = 0;
    }
}

Step deal() {
    return Deal{Side(0)};
}

void drawUpBothHands(Game& game) {
    const bool scouts = game.anyCard(&CardFigures::scouts);
    // A defender who struck first draws before the active player does.
    const Side defender = other(game.turn().side);
    const DrawUp active{game.turn().side, true, scouts};
    if (cardsDue(game, defender) > 0 || game.army(defender).owed > 0)
        game.then(DrawUp{defender}, active);
    else
        active.run(game);
}

Step discard(Side side, int cards) {
    return Discard{side, cards};
}

} // namespace acies::ancients
