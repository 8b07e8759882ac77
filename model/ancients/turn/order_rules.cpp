#include "model/ancients/turn/order_rules.h"

#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/sieve.h"
#include "model/base/lanes.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;

/// For each set of pools, how many more orders can be paid from it. A piece on a shared hex is not tied to
/// either section, so the orders fit if no set of pools is asked for more than it holds.
using Room = Lanes;
Room room(const OrderPools& orders) {
    const auto lane = [](int count) { return static_cast<std::int16_t>(count); };
    Room spare =
        Room{lane(orders.wild), lane(orders.pools[0]), lane(orders.pools[1]), 0, lane(orders.pools[2])} -
        std::bit_cast<Room>(orders.given);
    // For each pool in turn, a set that has it takes in the same set without it.
    spare += shuffled<0, 0, 2, 2, 4, 4, 6, 6>(spare) & Room{0, -1, 0, -1, 0, -1, 0, -1};
    spare += shuffled<0, 1, 0, 1, 4, 5, 4, 5>(spare) & Room{0, 0, -1, -1, 0, 0, -1, -1};
    spare += shuffled<0, 1, 2, 3, 0, 1, 2, 3>(spare) & Room{0, 0, 0, 0, -1, -1, -1, -1};
    // An order counts against every set that includes its own.
    spare = lesser(spare, shuffled<1, 1, 3, 3, 5, 5, 7, 7>(spare));
    spare = lesser(spare, shuffled<2, 3, 2, 3, 6, 7, 6, 7>(spare));
    return lesser(spare, shuffled<4, 5, 6, 7, 4, 5, 6, 7>(spare));
}

Event noOrderLeft(const Table& table) {
    return table.event(table.printedCard().rule, "refuse.no-order-left"_say, table.inHand().acting);
}

bool rulesLimitOrders(const Table& table) {
    return table.hasSpecialRules() && (table.hasRivals(table.turn().side) ||
                                       table.rules.house.rulesOn(house::Part::Forbid, house::Act::Order));
}

void keepFree(const Table& table, Sieve& pieces) {
    const Side side = table.turn().side;
    const Sections generals = table.inHand().generals;
    pieces.keep(pieces.all.standing(side), [&](PieceId /*piece*/) {
        return table.event("turn.sequence"_rule, "refuse.not-yours"_say, side);
    });
    pieces.drop(pieces.all.with(Mark::Ordered) | pieces.all.with(Mark::Halted), [&](PieceId piece) {
        return table.event(table.isEpic() ? "epic.once"_rule : "order.once"_rule, "refuse.ordered"_say, piece);
    });
    if (!generals.empty() && table.isStrict())
        pieces.keep(pieces.all.in(generals), [&](PieceId piece) {
            return table.event("epic.field"_rule, "refuse.other-section"_say, piece, nameOf(generals));
        });
    pieces.test(pieces.all.with(Trait::Object), [&](PieceId piece) {
        return table.figures(piece).move > 0 ? Refusal()
                                             : table.event("unit.table"_rule, "refuse.not-a-unit"_say);
    });
    if (!rulesLimitOrders(table))
        return;
    pieces.test([&](PieceId piece) { return table.forbids(house::Act::Order, piece); });
    pieces.test([&](PieceId piece) { return whyNotWithThoseOrdered(table, piece); });
}

/// Whether the card calls pieces by the traits of their types alone.
bool callsByTraits(const Table& table, const CardFigures& card) {
    return card.calls == CardFigures::Calls::Types && card.types.named.empty() && !table.widensOrders();
}

void keepCalled(const Table& table, const CardFigures& card, Sieve& pieces) {
    const auto why = [&](PieceId piece) {
        return table.event(card.rule, "refuse.not-called"_say, card.card, piece);
    };
    if (card.kind == Kind::Nothing || card.kind == Kind::Rally)
        pieces.keep({}, why);
    else if (callsByTraits(table, card))
        pieces.keep(pieces.all.withAny(card.types.traits), why);
    else
        pieces.test([&](PieceId piece) { return isCalled(table, card, piece) ? Refusal() : why(piece); });
}

/// order.linked: a piece must be beside one that the play in hand has ordered, unless it is the first.
void keepLinked(const Table& table, Sieve& pieces) {
    std::optional<PieceSet> beside;
    const auto links = [side = table.turn().side](const PieceSets& all) {
        return (all.armies[side.index()] & all.with(Mark::Ordered))
            .without(all.with(Mark::Swapped) | all.with(Mark::OrderedByRule));
    };
    for (const PieceId link : table.pieces(links)) {
        if (&table.playOf(link) != &table.inHand())
            continue;
        PieceSet found = beside.value_or(PieceSet());
        const auto away = table.board().distancesFrom(table[link].at);
        for (const Member member : pieces.left().onlyIf(table[link].at && !table[link].isObject))
            found = found | PieceSet{member}.onlyIf(away(table[pieces.all[member]].at) == 1);
        beside = found;
    }
    if (beside)
        pieces.keep(*beside, [&](PieceId piece) {
            return table.event("order.linked"_rule, "refuse.not-linked"_say, piece);
        });
}

void keepUnderCard(const Table& table, Sieve& pieces) {
    const CardFigures& card = table.printedCard();
    const CardPlay& play = table.inHand();
    const PieceSet leaders = pieces.all.leaders();
    if (play.fallback)
        return pieces.drop(leaders, [&](PieceId /*piece*/) {
            return table.event("card.fallback"_rule, "refuse.fallback-leader"_say);
        });
    keepCalled(table, card, pieces);
    if (card.kind == Kind::Leadership && !play.commander)
        return pieces.drop(leaders.without(pieces.all.in(play.flank)), [&](PieceId piece) {
            return table.event(card.rule, "refuse.wrong-section"_say, piece);
        });
    if (!card.detach)
        pieces.test(leaders, [&](PieceId piece) {
            return table.isLoneLeader(piece)
                       ? Refusal()
                       : table.event("order.detach"_rule, "refuse.no-detach"_say, card.card, piece);
        });
    if (card.linked || play.commander)
        keepLinked(table, pieces);
}

/// An order fits if one of the pools that could pay for it has room.
void keepPaidFor(const Table& table, Room spare, Sieve& pieces) {
    const Kind kind = table.printedCard().kind;
    if (spare[0] > 0)
        return;
    if (kind == Kind::Dice)
        return pieces.test([&](PieceId piece) { return whyNoOrderLeft(table, poolsFor(table, piece)); });
    PieceSet paidFor;
    for (const Section section : allSections)
        paidFor = paidFor | pieces.all.in(section).onlyIf(spare[1U << indexOf(section)] > 0);
    pieces.keep(paidFor.onlyIf(kind == Kind::Section), [&](PieceId /*piece*/) { return noOrderLeft(table); });
}

void keepOrderable(const Table& table, Room spare, Sieve& pieces) {
    keepFree(table, pieces);
    keepUnderCard(table, pieces);
    keepPaidFor(table, spare, pieces);
}

} // namespace

bool isCalled(const Table& table, const CardFigures& card, PieceId piece) {
    if (card.calls == CardFigures::Calls::UnitsBesideEnemy)
        return table.isUnit(piece) && table.besideEnemy(piece);
    if (card.calls == CardFigures::Calls::UnitsThatReform)
        return table.isUnit(piece) && !table.is(piece, groups::elephants) &&
               !(table.is(piece, groups::chariots) && table.is(piece, groups::red));
    const bool named = card.calls == CardFigures::Calls::UnitsWithMissiles
                           ? table.isUnit(piece) && table.range(piece) > 0
                           : table.is(piece, card.types);
    return named || table.alsoOrdered(piece);
}

void offerOrders(const Table& table, Prompt& prompt) {
    const Room spare = room(table.inHand().orders);
    if (spare[anyPool] > 0)
        Sieve::offer<Verb::Order>(table.state, prompt,
                                  [&](Sieve& pieces) { keepOrderable(table, spare, pieces); });
}

bool callsAnyUnit(const Table& table, const CardFigures& card) {
    for (const PieceId piece : table.pieces([&](const PieceSets& all) {
             const PieceSet called =
                 callsByTraits(table, card) ? all.withAny(card.types.traits) : PieceSet::all();
             return all.standing(table.turn().side).without(all.leaders()) & called;
         }))
        if (table.isUnderGenerals(piece) && isCalled(table, card, piece))
            return true;
    return false;
}

[[gnu::noinline]] void explainOrders(const Table& table, const Prompt& prompt) {
    const CardFigures& card = table.printedCard();
    const OrderPools& orders = table.inHand().orders;
    if (card.kind == Kind::Everyone || orders.wild > mostPieces)
        return;
    if (orders.pools == OrderPools().pools)
        return prompt.explain(
            table.event(card.rule, "why.orders"_say, Count{std::max<int>(0, room(orders)[0])}));
    constexpr std::array places{"left", "centre", "right"};
    for (const unsigned pool : {0U, 1U, 2U}) {
        const Count left{std::max<int>(0, room(orders)[1U << pool])};
        if (card.card == Card::Initiative && orders.pools[pool] == 0)
            continue;
        if (card.kind == Kind::Dice)
            prompt.explain(table.event(card.rule, "why.orders-for"_say, left, allFaces[pool]));
        else if (orders.pools[pool] > 0)
            prompt.explain(table.event(card.rule, "why.orders-in"_say, left, Term{"place", places[pool]}));
    }
}

std::optional<int> looseOrders(const Table& table) {
    const CardFigures& card = table.printedCard();
    const OrderPools& orders = table.inHand().orders;
    const auto pools = std::ranges::count_if(orders.pools, [](Small held) { return held > 0; });
    if ((card.kind != Kind::Section && card.kind != Kind::Troops) || card.linked ||
        pools + (orders.wild > 0 ? 1 : 0) > 1 || rulesLimitOrders(table) ||
        table.rules.house.heeds(house::When::Order) ||
        table.rules.house.rulesOn(house::Part::Allow, house::Act::Order))
        return std::nullopt;
    return room(orders)[anyPool];
}

unsigned poolsFor(const Table& table, PieceId piece) {
    const Kind kind = table.printedCard().kind;
    if (kind == Kind::Dice)
        return table[piece].isLeader() ? 0 : 1U << indexOf(table.figures(piece).colour);
    return kind == Kind::Section ? table.sections(piece).bits() : 0;
}

[[gnu::noinline]] Refusal whyNoOrderLeft(const Table& table, unsigned pools) {
    return room(table.inHand().orders)[pools] > 0 ? Refusal() : noOrderLeft(table);
}

Refusal whyNotOrder(const Table& table, PieceId piece) {
    return Sieve::whyNot(table.state, piece,
                         [&](Sieve& pieces) { keepOrderable(table, room(table.inHand().orders), pieces); });
}

void spendOrder(Game& game, unsigned pools) {
    // All are written at once, since the processor stalls if room() reads them just after a part has been.
    auto& given = game.changeInHand().orders.given;
    const Lanes isPaid = Lanes{0, 1, 2, 3, 4, 5, 6, 7} == inAllLanes(static_cast<int>(pools));
    given = std::bit_cast<std::array<Small, 8>>(std::bit_cast<Lanes>(given) + (isPaid & inAllLanes(1)));
}

[[gnu::flatten]] Refusal whyNotFreeForOrders(const Table& table, PieceId piece) {
    return Sieve::whyNot(table.state, piece, [&](Sieve& pieces) { keepFree(table, pieces); });
}

Refusal whyNotWithThoseOrdered(const Table& table, PieceId piece) {
    if (!table.hasRivals(table[piece].side))
        return std::nullopt;
    const auto ordered = [side = table[piece].side](const PieceSets& all) {
        return all.armies[side.index()] & all.with(Mark::Ordered);
    };
    for (const PieceId another : table.pieces(ordered))
        if (!table.isStrict() || &table.playOf(another) == &table.inHand())
            if (const Special* rivalry = table.rivalry(piece, another))
                return table.event(rivalry->rule, "refuse.rival-orders"_say, piece, another);
    return std::nullopt;
}

} // namespace acies::ancients
