#include "model/ancients/turn/orders.h"

#include "model/ancients/turn/rally.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;

/// Each set of pools with the set that has one pool more: first the left, then the centre, then the right.
constexpr std::array<std::pair<int, int>, 12> widenings{
    {{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7}}};

/// For each set of pools, whether one more order can be paid from it. A piece on a shared hex is not tied to
/// either section, so the orders fit if no set of pools is asked for more than it holds.
std::array<bool, 8> room(const OrderPools& orders) {
    // Sums over subsets, one pool at a time.
    std::array<int, 8> spare{orders.wild, orders.pools[0], orders.pools[1], 0, orders.pools[2]};
#pragma GCC unroll 8
    for (unsigned set = 0; set <= anyPool; ++set)
        spare[set] -= orders.given[set];
#pragma GCC unroll 12
    for (const auto& [part, whole] : widenings)
        spare[whole] += spare[part];
// An order counts against every set that includes its own.
#pragma GCC unroll 12
    for (const auto& [part, whole] : widenings)
        spare[part] = std::min(spare[part], spare[whole]);
    std::array<bool, 8> fits{};
#pragma GCC unroll 8
    for (unsigned set = 0; set <= anyPool; ++set)
        fits[set] = spare[set] > 0;
    return fits;
}

inline unsigned poolsUnder(const Table& table, Kind kind, PieceId piece) {
    if (kind == Kind::Dice)
        return table[piece].isLeader() ? 0 : 1U << indexOf(table.figures(piece).colour);
    return kind == Kind::Section ? table.sections(piece).bits() : 0;
}

bool isLinked(const Table& table, PieceId piece) {
    const auto isLink = [&table](PieceId one) {
        return one && (table[one].marks & Marks{Mark::Ordered, Mark::Swapped, Mark::OrderedByRule}) ==
                          Marks{Mark::Ordered};
    };
    return std::ranges::any_of(
               table.board().neighbours(table[piece].at),
               [&](Cell cell) { return isLink(table.unitAt(cell)) || isLink(table.leaderAt(cell)); }) ||
           std::ranges::none_of(table.pieces(), isLink);
}

/// Whether the card speaks of this piece at all.
inline bool isCalled(const Table& table, const CardFigures& card, PieceId piece) {
    if (card.calls == CardFigures::Calls::UnitsBesideEnemy)
        return table.isUnit(piece) && table.besideEnemy(piece);
    const bool named = card.calls == CardFigures::Calls::UnitsWithMissiles
                           ? table.isUnit(piece) && table.missiles(piece).range > 0
                           : table.is(piece, card.types);
    return named || table.alsoOrdered(piece);
}

Refusal whyNotUnderCard(const Table& table, const CardFigures& card, PieceId piece) {
    const Turn& turn = table.turn();
    const bool isLeader = table[piece].isLeader();
    if (turn.fallback)
        return isLeader ? Refusal(table.event("card.fallback"_rule, "refuse.fallback-leader"_say))
                        : std::nullopt;
    if (card.kind == Kind::Nothing || card.kind == Kind::Rally || !isCalled(table, card, piece))
        return table.event(card.rule, "refuse.not-called"_say, card.card, piece);
    if (card.kind == Kind::Leadership && !turn.commander) {
        if (isLeader && (table.sections(piece) & turn.flank).empty())
            return table.event(card.rule, "refuse.wrong-section"_say, piece);
        return std::nullopt;
    }
    if (isLeader && !card.detach && !table.isLoneLeader(piece))
        return table.event("order.detach"_rule, "refuse.no-detach"_say, card.card, piece);
    if ((card.linked || turn.commander) && !isLinked(table, piece))
        return table.event("order.linked"_rule, "refuse.not-linked"_say, piece);
    return std::nullopt;
}

void order(Game& game, PieceId piece) {
    game.mark(piece, Mark::Ordered);
    game.say(game.printedCard().rule, "order.given"_say, piece);
    game.announce(house::When::Order, game.about(piece));
}

void leadFrom(Game& game, PieceId leader) {
    game.now.turn.commander = leader;
    game.now.turn.orders.wild += game.card().count;
    const PieceId unit = game.unitAt(game[leader].at);
    game.mark(leader, Mark::Halted, static_cast<bool>(unit));
    if (unit && !whyNotFreeForOrders(game, unit))
        order(game, unit);
}

/// Orders all whom the card calls, unless the player must first pick between rivals.
void orderEveryone(Game& game) {
    const CardFigures card = game.card();
    std::vector<PieceId> called;
    for (const PieceId piece : game.pieces())
        if (!whyNotFreeForOrders(game, piece) && isCalled(game, card, piece))
            called.push_back(piece);
    for (const PieceId one : called)
        if (std::ranges::any_of(called, [&](PieceId another) { return game.rivalry(one, another) != nullptr; }))
            return;
    for (const PieceId piece : called)
        order(game, piece);
}

/// How many more orders could go to pieces of those pools.
int ordersLeft(OrderPools orders, unsigned pools) {
    int count = 0;
    for (; room(orders)[pools]; ++count)
        orders.given[pools] += 1;
    return count;
}

void explainOrders(const Table& table, const CardFigures& card, const Prompt& prompt) {
    const OrderPools& orders = table.turn().orders;
    if (card.kind == Kind::Everyone || orders.wild > mostPieces)
        return;
    if (orders.pools == OrderPools().pools)
        return prompt.explain(table.event(card.rule, "why.orders"_say, Count{ordersLeft(orders, 0)}));
    constexpr std::array places{"left", "centre", "right"};
    for (const unsigned pool : {0U, 1U, 2U}) {
        const Count left{ordersLeft(orders, 1U << pool)};
        if (card.kind == Kind::Dice)
            prompt.explain(table.event(card.rule, "why.orders-for"_say, left, allFaces[pool]));
        else if (orders.pools[pool] > 0)
            prompt.explain(table.event(card.rule, "why.orders-in"_say, left, Term{"place", places[pool]}));
    }
}

struct OrdersPhase {
    bool ask(const Table& table, Prompt& prompt) const {
        const CardFigures card = table.card();
        const std::array<bool, 8> fits = room(table.turn().orders);

        if (fits[anyPool])
            for (const PieceId piece : table.piecesOf(table.turn().side))
                // The quick tests come first, so that no refusal is worded for the many who fail them.
                if (table[piece].at && !table[piece].has(Mark::Ordered) &&
                    fits[poolsUnder(table, card.kind, piece)] &&
                    (table.turn().fallback || isCalled(table, card, piece)) &&
                    !whyNotFreeForOrders(table, piece) && !whyNotUnderCard(table, card, piece))
                    prompt.list(Verb::Order, piece);
        const bool mustOrder = card.kind == Kind::Everyone && !table.turn().fallback && !prompt.options.empty();
        offerActions(table, prompt);
        if (prompt.reasons != nullptr)
            explainOrders(table, card, prompt);
        if (!mustOrder)
            prompt.list(Verb::Done);
        prompt.atRest = true;
        return table.asks(prompt, table.turn().side, card.rule, "ask.order"_say, table.turn().side, card.card);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Order || !answer.piece)
            return whyNotAction(table, answer);
        if (Refusal refusal = whyNotFreeForOrders(table, answer.piece))
            return refusal;
        if (Refusal refusal = whyNotUnderCard(table, table.card(), answer.piece))
            return refusal;
        return whyNoOrderLeft(table, poolsFor(table, answer.piece));
    }
    void take(Game& game, const Answer& answer) const {
        Turn& turn = game.now.turn;
        if (answer.verb == Verb::Done) {
            turn.phase = Phase::Move;
            return;
        }
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        const Kind kind = turn.fallback ? Kind::Troops : game.printedCard().kind;
        spendOrder(game, poolsFor(game, answer.piece));
        order(game, answer.piece);
        if (kind == Kind::Everyone)
            orderEveryone(game);
        if (kind != Kind::Leadership || turn.commander)
            return;
        turn.flank = game.sections(answer.piece);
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
        game.now.turn.orders = {{faces[Face::Green], faces[Face::Blue], faces[Face::Red]}, faces[Face::Helmet]};
    }
};

bool fallsBack(const Table& table, const CardFigures& card) {
    if (card.kind != Kind::Troops && card.kind != Kind::Rally &&
        card.calls != CardFigures::Calls::UnitsWithMissiles)
        return false;
    return std::ranges::none_of(table.pieces(), [&](PieceId piece) {
        return table.isActive(piece) &&
               (card.kind == Kind::Rally ? table[piece].isLeader()
                                         : !table[piece].isLeader() && isCalled(table, card, piece));
    });
}

} // namespace

void nameCard(Game& game, Card card) {
    Turn& turn = game.now.turn;
    turn.played = turn.acting = card;
    turn.flank = Turn{}.flank;
    game.say(Tone::Heading, game.rules.cards[card].rule, "card.played"_say, turn.side, card);
    if (!game.rules.cards[card].copiesLast)
        return;
    const ArmyState& enemy = game.army(other(turn.side));
    const CardFigures& last = game.rules.cards[enemy.lastCard];
    turn.acting = last.strikesFirst ? Card::None : last.mirror != Card::None ? last.mirror : last.card;
    if (last.kind == Kind::Leadership && last.sections == std::array{1, 1, 1})
        turn.flank = acies::mirrored(enemy.lastFlank);
    game.say("card.counter"_rule, turn.acting == Card::None ? "card.copies-nothing"_say : "card.copies"_say,
             turn.acting);
}

void openOrders(Game& game) {
    Turn& turn = game.now.turn;
    const CardFigures card = game.card();
    turn.phase = Phase::Orders;
    turn.fallback = fallsBack(game, card);
    if (turn.fallback) {
        turn.orders.wild = 1;
        return game.say("card.fallback"_rule, "card.fallback"_say, card.card);
    }
    switch (card.kind) {
    case Kind::Nothing: return game.say("card.empty"_rule, "card.empty"_say);
    case Kind::Section: turn.orders.pools = {card.sections[0], card.sections[1], card.sections[2]}; return;
    case Kind::Troops: turn.orders.wild = card.count; return;
    case Kind::Leadership:
        turn.orders.wild = 1;
        for (const Section section : allSections)
            turn.flank.set(section, turn.flank.has(section) && card.sections[indexOf(section)] > 0);
        return;
    case Kind::Everyone: turn.orders.wild = CardFigures::anyNumber; return orderEveryone(game);
    case Kind::Dice: return game.then(RollForOrders{});
    case Kind::Rally: return game.then(rallyCard());
    }
}

Step ordersPhase() {
    return OrdersPhase{};
}

unsigned poolsFor(const Table& table, PieceId piece) {
    return poolsUnder(table, table.printedCard().kind, piece);
}

Refusal whyNoOrderLeft(const Table& table, unsigned pools) {
    if (room(table.turn().orders)[pools])
        return std::nullopt;
    return table.event(table.printedCard().rule, "refuse.no-order-left"_say, table.turn().acting);
}

void spendOrder(Game& game, unsigned pools) {
    game.now.turn.orders.given[pools] += 1;
}

Refusal whyNotFreeForOrders(const Table& table, PieceId piece) {
    if (!table.isActive(piece))
        return table.event("turn.sequence"_rule, "refuse.not-yours"_say, table.turn().side);
    if (table[piece].has(Mark::Ordered) || table[piece].has(Mark::Halted))
        return table.event("order.once"_rule, "refuse.ordered"_say, piece);
    if (table[piece].isObject && table.figures(piece).move == 0)
        return table.event("unit.table"_rule, "refuse.not-a-unit"_say);
    if (Refusal refusal = table.forbids(house::Act::Order, table.about(piece)))
        return refusal;
    return whyNotWithThoseOrdered(table, piece);
}

Refusal whyNotWithThoseOrdered(const Table& table, PieceId piece) {
    if (table.rules.specials.empty())
        return std::nullopt;
    for (const PieceId another : table.pieces())
        if (table[another].has(Mark::Ordered))
            if (const Special* rivalry = table.rivalry(piece, another))
                return table.event(rivalry->rule, "refuse.rival-orders"_say, piece, another);
    return std::nullopt;
}

} // namespace acies::ancients
