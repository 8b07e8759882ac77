#include "model/ancients/turn/orders.h"

#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/initiative.h"
#include "model/ancients/turn/order_rules.h"
#include "model/ancients/turn/rally.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;

void order(Game& game, PieceId piece) {
    game.markOrdered(piece);
    game.say(game.printedCard().rule, "order.given"_say, piece);
    game.announce(house::When::Order, piece);
}

[[gnu::noinline]] void leadFrom(Game& game, PieceId leader) {
    game.changeInHand().commander = leader;
    game.changeInHand().orders.wild += game.card().count;
    const PieceId unit = game.unitAt(game[leader].at);
    game.mark(leader, Mark::Halted, static_cast<bool>(unit));
    if (unit && !whyNotFreeForOrders(game, unit))
        order(game, unit);
}

/// Orders all whom the card calls, unless the player must first pick between rivals.
[[gnu::noinline]] void orderEveryone(Game& game) {
    const CardFigures& card = game.printedCard();
    std::vector<PieceId> called;
    for (const PieceId piece : game.piecesStanding(game.turn().side))
        if (isCalled(game, card, piece) && !whyNotFreeForOrders(game, piece))
            called.push_back(piece);
    for (const PieceId one : called)
        if (game.hasRivals(game.turn().side) &&
            std::ranges::any_of(called, [&](PieceId another) { return game.rivalry(one, another) != nullptr; }))
            return;
    for (const PieceId piece : called)
        order(game, piece);
}

void openOrdersFrom(Game& game, std::size_t slot);

struct OrdersPhase {
    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        const CardFigures& card = table.printedCard();
        offerOrders(table, prompt);
        const bool mustOrder =
            card.kind == Kind::Everyone && !table.inHand().fallback && !prompt.options.empty();
        offerActions(table, prompt);
        if (prompt.reasons != nullptr)
            explainOrders(table, prompt);
        if (!mustOrder)
            prompt.options.add<Verb::Done>();
        prompt.atRest = true;
        const Side side = table.turn().side;
        const Sections generals = table.inHand().generals;
        if (generals.empty())
            return table.asks(prompt, side, card.rule, "ask.order"_say, side, card.card);
        table.asks(prompt, side, card.rule, "ask.general-orders"_say, side, nameOf(generals), card.card);
        prompt.seat = seatOf(side, generals);
        return true;
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Order || !answer.piece)
            return whyNotAction(table, answer);
        return whyNotOrder(table, answer.piece);
    }
    [[gnu::flatten]] void take(Game& game, const Answer& answer) const {
        CardPlay& play = game.changeInHand();
        if (answer.verb == Verb::Done)
            return openOrdersFrom(game,
                                  play.played == Card::None ? allSections.size() : game.turn().inHand + 1);
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        const Kind kind = play.fallback ? Kind::Troops : game.printedCard().kind;
        spendOrder(game, poolsFor(game, answer.piece));
        order(game, answer.piece);
        if (kind == Kind::Everyone)
            orderEveryone(game);
        if (kind != Kind::Leadership || play.commander)
            return;
        play.flank = game.sections(answer.piece);
        if (game[answer.piece].isLeader())
            leadFrom(game, answer.piece);
    }
};

struct RollForOrders {
    bool ask(const Table& table, Prompt& prompt) const {
        return prompt.roll(table.turn().side, std::min(table.card().count, mostDice), Purpose::Orders,
                           table.event("card.spartacus"_rule, "ask.roll-orders"_say, table.turn().side));
    }
    void take(Game& game, const Answer& answer) const {
        const Faces& faces = answer.faces;
        game.say("card.spartacus"_rule, "order.rolled"_say, faces);
        game.changeInHand().orders = OrderPools::rolled(faces);
    }
};

bool fallsBack(const Table& table, const CardFigures& card) {
    if (card.kind != Kind::Rally)
        return (card.kind == Kind::Troops || card.calls == CardFigures::Calls::UnitsWithMissiles) &&
               !callsAnyUnit(table, card);
    for (const PieceId piece : table.piecesStanding(table.turn().side))
        if (table[piece].isLeader() && table.isUnderGenerals(piece))
            return false;
    return true;
}

/// Gives out what the play in hand orders.
[[gnu::noinline]] void giveOutOrders(Game& game) {
    CardPlay& play = game.changeInHand();
    const CardFigures card = game.card();
    const auto reaches = [&](Section section) {
        return card.sections[indexOf(section)] > 0 && (play.generals.empty() || play.generals.has(section));
    };
    play.fallback = fallsBack(game, card);
    if (play.fallback) {
        play.orders.wild = 1;
        return game.say("card.fallback"_rule, "card.fallback"_say, card.card);
    }
    switch (card.kind) {
    case Kind::Nothing: return game.say("card.empty"_rule, "card.empty"_say);
    case Kind::Section:
        for (const Section section : allSections)
            play.orders.pools[indexOf(section)] =
                reaches(section) ? card.sections[indexOf(section)] * play.copies : 0;
        return;
    case Kind::Troops: play.orders.wild = card.count; return;
    case Kind::Leadership:
        play.orders.wild = 1;
        for (const Section section : allSections)
            play.flank.set(section, play.flank.has(section) && reaches(section));
        return;
    case Kind::Everyone: play.orders.wild = CardFigures::anyNumber; return orderEveryone(game);
    case Kind::Dice:
        return card.card == Card::Initiative ? game.then(initiativeRoll()) : game.then(RollForOrders{});
    case Kind::Rally: return game.then(rallyCard());
    }
}

/// epic.phases: the cards from left to right, then the generals who have none, and only then the moves.
void openOrdersFrom(Game& game, std::size_t slot) {
    Turn& turn = game.now.turn;
    while (slot < turn.plays.size() && turn.plays[slot].played == Card::None)
        ++slot;
    if (const auto idle = slot < turn.plays.size() ? std::nullopt : sectionAwaitingInitiative(game)) {
        slot = indexOf(*idle);
        turn.plays[slot] = {.acting = Card::Initiative, .generals = {*idle}};
    }
    turn.phase = slot < turn.plays.size() ? Phase::Orders : Phase::Move;
    if (turn.phase == Phase::Move)
        return;
    turn.inHand = static_cast<int>(slot);
    giveOutOrders(game);
}

} // namespace

void openOrders(Game& game) {
    openOrdersFrom(game, 0);
}

Step ordersPhase() {
    return OrdersPhase{};
}

} // namespace acies::ancients
