#include "model/ancients/turn/deck.h"

namespace acies::ancients {
namespace {

bool isTracked(const Table& table) {
    return table.rules.options.trackDeck && table.isStrict();
}

bool isPlayedOut(const Table& table, Card card) {
    const int seen = table.state.deck.discards[indexOf(card)] + (table.turn().played == card ? 1 : 0);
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

struct Draw {
    Side side;
    Cards barred;

    bool ask(const Table& table, Prompt& prompt) const {
        if (cardsDue(table, side) <= 0 || !isTracked(table))
            return false;
        const CardCounts& pile = table.state.deck.pile;
        for (const int index : filtered(static_cast<int>(table.rules.cards.size()), [&](int one) {
                 return all(pile[one] > 0, !barred.has(static_cast<Card>(one)));
             })) {
            prompt.list(Verb::Draw).value = index;
            prompt.weights.push_back(pile[index]);
        }
        table.asks(prompt, side, "turn.sequence"_rule, "ask.draw"_say, side);
        prompt.kind = Prompt::Kind::Draw;
        return !prompt.options.empty();
    }
    void take(Game& game, const Answer& answer) const {
        drawOne(game, side, static_cast<Card>(static_cast<int>(answer.value)));
        refillIfEmpty(game);
        game.then(*this);
    }
};

void draw(Game& game, Side side, Cards barred) {
    if (isTracked(game))
        return game.then(Draw{side, barred});
    while (cardsDue(game, side) > 0 && game.state.deck.pileSize > 0) {
        drawOne(game, side, std::nullopt);
        refillIfEmpty(game);
    }
}

struct DrawUp {
    Side side;

    void run(Game& game) const {
        if (cardsDue(game, side) <= 0)
            return;
        refillIfEmpty(game);
        game.say(Tone::Instruction, "turn.sequence"_rule, "deck.draw"_say, Count{cardsDue(game, side)}, side);
        draw(game, side, {});
    }
};

struct Deal {
    Side side;

    void run(Game& game) const {
        OpeningHand hand;
        for (const auto& special : game.rules.specials)
            special->openingHand(side, hand);
        for (const Card card : hand.with) {
            if (cardsDue(game, side) <= 0 || (isTracked(game) && game.state.deck.pile[indexOf(card)] == 0))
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
        void run(Game& game) const { draw(game, side, barred); }
    };
};

struct Discard {
    Side side;
    Small cards;

    bool ask(const Table& table, Prompt& prompt) const {
        for (std::size_t index = 0; cards > 0 && isTracked(table) && index < table.rules.cards.size(); ++index)
            if (table.army(side).hand[index] > 0)
                prompt.offer({.verb = Verb::Discard, .value = static_cast<int>(index)});
        prompt.isSecret = table.rules.options.revision >= 2;
        return !prompt.options.empty() &&
               prompt.choose(side, table.event("turn.sequence"_rule, "ask.discard"_say, Count{cards}, side));
    }
    void take(Game& game, const Answer& answer) const {
        playOutOfTurn(game, side, static_cast<Card>(static_cast<int>(answer.value)));
        game.then(Discard{side, cards - 1});
    }
    void run(Game& game) const {
        const int unseen =
            isTracked(game) || !game.isStrict() ? 0 : std::min<int>(cards, game.army(side).handSize);
        game.change(side).handSize -= unseen;
        game.now.deck.unseenDiscards += unseen;
    }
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

void takeFromHand(Game& game, Side side, Card card) {
    game.change(side).handSize -= 1;
    if (isTracked(game))
        game.change(side).hand[indexOf(card)] -= 1;
}

void playOutOfTurn(Game& game, Side side, Card card) {
    if (!game.isStrict())
        return;
    takeFromHand(game, side, card);
    game.now.deck.discards[indexOf(card)] += 1;
}

void discardPlayed(Game& game) {
    if (game.isStrict() && game.turn().played != Card::None)
        game.now.deck.discards[indexOf(game.turn().played)] += 1;
    game.now.turn.played = Card::None;
}

void reshuffle(Game& game, const Event& why) {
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

Step drawUp(Side side) {
    return DrawUp{side};
}

Step discard(Side side, int cards) {
    return Discard{side, cards};
}

} // namespace acies::ancients
