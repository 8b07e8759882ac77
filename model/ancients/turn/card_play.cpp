#include "model/ancients/turn/card_play.h"

#include "model/ancients/turn/deck.h"
#include "model/ancients/turn/orders.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

constexpr int mostFieldCards = 3;

Card cardOf(const Answer& play) {
    return static_cast<Card>(int{play.value});
}

Sections sectionsWith(unsigned bits) {
    return Sections::fromBits(bits) & Sections{Section::Left, Section::Centre, Section::Right};
}

/// epic.60.counter: what a Counter Attack in those hands would copy.
Card cardToCounter(const Table& table, Sections generals) {
    const ArmyState& enemy = table.army(other(table.turn().side));
    return generals.empty() ? enemy.lastCard : enemy.lastField[slotOf(mirrored(generals))];
}

/// epic.double
bool doubles(const Table& table, Card card, Sections generals) {
    const CardPlay& held = table.turn().plays[slotOf(generals)];
    return held.played == card && table.isStrict() && generals.size() == 1 && held.generals == generals &&
           held.copies == 1 && table.rules.cards[card].kind == CardFigures::Kind::Section;
}

Refusal whyNotWithThosePlayed(const Table& table, Card card, Sections generals) {
    int count = generals.size();
    for (const CardPlay& play : table.turn().plays) {
        if (play.played == Card::None)
            continue;
        if (generals.empty())
            return table.event("epic.army"_rule, "refuse.army-card-alone"_say);
        if (!(play.generals & generals).empty() && !doubles(table, card, generals))
            return table.event(play.played == card && !table.rules.cards[card].linked ? "epic.double"_rule
                               : generals.size() + play.generals.size() > 2           ? "epic.span"_rule
                                                                                      : "epic.field"_rule,
                               "refuse.general-has-card"_say, nameOf(play.generals & generals), play.played);
        count += play.generals.size() * play.copies;
    }
    if (count > mostFieldCards)
        return table.event("epic.play"_rule, "refuse.three-field-cards"_say);
    return std::nullopt;
}

[[gnu::noinline]] Refusal whyNotInEpic(const Table& table, const Answer& play) {
    const CardFigures& card = table.rules.cards[cardOf(play)];
    const Sections generals = generalsOf(table, play);
    if (Refusal refusal = whyNotWithThosePlayed(table, card.card, generals))
        return refusal;
    // With nothing at all to copy it may be thrown away, as in the base game.
    const auto copies = [&table](Section section) { return cardToCounter(table, {section}) != Card::None; };
    if (card.copiesLast && cardToCounter(table, generals) == Card::None &&
        (!generals.empty() || std::ranges::any_of(allSections, copies)))
        return table.event("epic.60.counter"_rule, "refuse.nothing-to-counter"_say);
    return std::nullopt;
}

struct CardPhase {
    static Refusal objectionToCard(const Table& table, Card card) {
        if (Refusal refusal = table.forbids(
                house::Act::Play, house::Scope{.side = table.turn().side, .card = static_cast<int>(card)}))
            return refusal;
        return table.objection(&Special::whyNotPlay, card);
    }
    static Refusal whyNotCard(const Table& table, Card card) {
        const Refusal refusal = whyNotHeld(table, table.turn().side, card);
        return refusal ? refusal : objectionToCard(table, card);
    }
    static Cards cardsPlayable(const Table& table) {
        Cards cards = cardsHeld(table, table.turn().side);
        if (table.hasSpecialRules())
            for (const Card card : Cards(cards))
                cards.set(card, !objectionToCard(table, card));
        return cards;
    }
    [[gnu::noinline]] static void offerInEpic(const Table& table, Cards cards, Prompt& prompt) {
        for (const Card card : cards)
            addPlays(table, card, prompt.options);
        prompt.options.removeIf([&table](const Answer& play) { return whyNotInEpic(table, play).has_value(); });
    }
    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        const Side side = table.turn().side;
        const Cards playable = cardsPlayable(table);
        if (table.isEpic())
            offerInEpic(table, playable, prompt);
        else
            prompt.options.addRun<Verb::Play>(mostCards, [&](auto add) {
                for (const Card card : playable& table.rules.armyCards)
                    add().value = static_cast<int>(card);
            });
        const bool hasPlayed = table.turn().hasCard();
        // Only an override or a house rule can leave a side with no card to play.
        if (hasPlayed || prompt.options.empty())
            prompt.offer({hasPlayed ? Verb::Done : Verb::EndTurn});
        offerActions(table, prompt);
        prompt.atRest = true;
        if (table.isEpic())
            return table.asks(prompt, side, "epic.play"_rule,
                              hasPlayed ? "ask.further-card"_say : "ask.cards"_say, side);
        return table.asks(prompt, side, "turn.sequence"_rule, "ask.card"_say, side);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Done && table.isEpic())
            return table.event("epic.play"_rule, "refuse.no-card-yet"_say);
        if (answer.verb != Verb::Play || answer.value < 0 || answer.value >= std::ssize(table.rules.cards))
            return whyNotAction(table, answer);
        if (Refusal refusal = whyNotCard(table, cardOf(answer)); refusal || !table.isEpic())
            return refusal;
        const CardFigures& card = table.rules.cards[cardOf(answer)];
        if (!card.mayGoTo(sectionsWith(answer.subject)))
            return table.event(card.reach == CardFigures::Reach::Army         ? "epic.army"_rule
                               : card.reach == CardFigures::Reach::Neighbours ? "epic.span"_rule
                                                                              : "epic.field"_rule,
                               "refuse.not-for-generals"_say, card.card);
        return whyNotInEpic(table, answer);
    }
    [[gnu::flatten]] void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        if (answer.verb == Verb::EndTurn) {
            game.now.turn.phase = Phase::End;
            return;
        }
        if (answer.verb == Verb::Done)
            return openOrders(game);
        takeFromHand(game, game.turn().side, cardOf(answer));
        nameCard(game, answer);
        game.announce(Moment::CardPlayed);
        if (game.inHand().generals.empty())
            openOrders(game);
    }
};

/// On a free table a card takes the place of those that it clashes with, and orders whoever began in its
/// sections.
[[gnu::noinline]] void makeRoomFor(Game& game, Sections generals) {
    for (CardPlay& play : game.now.turn.plays)
        if (generals.empty() || play.generals.empty() || !(play.generals & generals).empty())
            play = {};
    for (PieceState& piece : game.now.pieces) {
        const Cell from = piece.draggedFrom ? piece.draggedFrom : piece.at;
        if (piece.side == game.turn().side && piece.at &&
            !(game.board().sections(from, game.rules.edge(piece.side)) & generals).empty())
            piece.play = static_cast<std::uint8_t>(slotOf(generals) + 1);
        else if (piece.play > 0 && game.turn().plays[piece.play - 1].played == Card::None)
            piece.play = 0;
    }
}

[[gnu::noinline]] void copyLastCard(Game& game, CardPlay& play) {
    const CardFigures& last = game.rules.cards[cardToCounter(game, play.generals)];
    play.acting = last.strikesFirst ? Card::None : last.mirror != Card::None ? last.mirror : last.card;
    if (play.generals.empty() && last.kind == CardFigures::Kind::Leadership &&
        last.sections == std::array{1, 1, 1})
        play.flank = acies::mirrored(game.army(other(game.turn().side)).lastFlank);
    game.say("card.counter"_rule, play.acting == Card::None ? "card.copies-nothing"_say : "card.copies"_say,
             play.acting);
}

} // namespace

Term nameOf(Sections generals) {
    return {"generals", generalsIds[generals.bits()]};
}

Seat seatOf(Side side, Sections generals) {
    return {Seat::Role::Player, side,
            static_cast<std::uint8_t>(generals.size() == 1 ? slotOf(generals) + 1 : 0)};
}

Sections generalsOf(const Table& table, const Answer& play) {
    const CardFigures& card = table.rules.cards[cardOf(play)];
    if (card.reach == CardFigures::Reach::Army || card.kind != CardFigures::Kind::Section)
        return sectionsWith(play.subject);
    return table.card({.acting = card.card}).printedSections();
}

void addPlays(const Table& table, Card card, OptionList& plays) {
    const CardFigures& figures = table.rules.cards[card];
    const unsigned ways = table.isEpic() ? generalsIds.size() : 1;
    for (unsigned bits = 0; figures.copies > 0 && bits < ways; ++bits)
        if (figures.mayGoTo(sectionsWith(bits))) {
            Answer& play = plays.add<Verb::Play>();
            play.value = static_cast<int>(card);
            play.subject = static_cast<int>(bits);
        }
}

std::optional<Answer> playFor(const Table& table, Card card, PieceId piece) {
    OptionList plays;
    addPlays(table, card, plays);
    const Cell from = !table.onBoard(piece)      ? Cell()
                      : table[piece].draggedFrom ? table[piece].draggedFrom
                                                 : table[piece].at;
    // A card for the piece's own general leaves the others theirs.
    std::ranges::stable_sort(plays, {}, [](const Answer& play) {
        return play.subject == 0 ? mostFieldCards + 1 : sectionsWith(play.subject).size();
    });
    for (const Answer& play : plays)
        if (const Sections generals = generalsOf(table, play);
            generals.empty() || !from ||
            !(table.board().sections(from, table.rules.edge(table[piece].side)) & generals).empty())
            return play;
    return std::nullopt;
}

bool isInPlay(const Table& table, const Answer& play) {
    const Sections generals = generalsOf(table, play);
    const CardPlay& held = table.turn().plays[slotOf(generals)];
    return held.played == cardOf(play) && held.generals == generals;
}

void nameCard(Game& game, const Answer& answer) {
    const Card card = cardOf(answer);
    const Sections generals = generalsOf(game, answer);
    const bool isSecond = doubles(game, card, generals);
    if (game.isEpic() && !game.isStrict())
        makeRoomFor(game, generals);
    Turn& turn = game.now.turn;
    turn.inHand = static_cast<int>(slotOf(generals));
    CardPlay& play = turn.plays[turn.inHand];
    play.played = play.acting = card;
    play.generals = generals;
    play.copies = isSecond ? 2 : 1;
    play.flank = CardPlay{}.flank;
    if (generals.empty())
        game.say(Tone::Heading, game.rules.cards[card].rule, "card.played"_say, turn.side, card);
    else
        game.say(Tone::Heading, isSecond ? "epic.double"_rule : "epic.field"_rule,
                 isSecond ? "epic.given-again"_say : "epic.given"_say, turn.side, card, nameOf(generals));
    if (game.rules.cards[card].copiesLast)
        copyLastCard(game, play);
}

Step cardPhase() {
    return CardPhase{};
}

} // namespace acies::ancients
