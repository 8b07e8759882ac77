#include "model/ancients/turn/order_rules.h"

#include "model/ancients/turn/card_play.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;

/// Each set of pools with the set that has one pool more: first the left, then the centre, then the right.
constexpr std::array<std::pair<int, int>, 12> widenings{
    {{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7}}};

/// For each set of pools, how many more orders can be paid from it. A piece on a shared hex is not tied to
/// either section, so the orders fit if no set of pools is asked for more than it holds.
using Room = std::array<int, 8>;
Room room(const OrderPools& orders) {
    // Sums over subsets, one pool at a time.
    Room spare{orders.wild, orders.pools[0], orders.pools[1], 0, orders.pools[2]};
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
    return spare;
}

constexpr Room everywhere{1, 1, 1, 1, 1, 1, 1, 1};

Refusal whyNoRoom(const Table& table, const Room& spare, unsigned pools) {
    if (spare[pools] > 0)
        return std::nullopt;
    return table.event(table.printedCard().rule, "refuse.no-order-left"_say, table.inHand().acting);
}

unsigned poolsUnder(const Table& table, Kind kind, PieceId piece) {
    if (kind == Kind::Dice)
        return table[piece].isLeader() ? 0 : 1U << indexOf(table.figures(piece).colour);
    return kind == Kind::Section ? table.sections(piece).bits() : 0;
}

/// order.linked: a piece must be beside one that the play in hand has ordered.
class Links {
public:
    Links(const Table& table, const CardFigures& card) : m_table(table) {
        if (card.linked || table.inHand().commander)
            for (const PieceId piece : table.piecesOrdered(Mark::Swapped))
                m_isOpen = m_isOpen && !isLink(piece);
    }

    bool reach(PieceId piece) const {
        if (m_isOpen)
            return true;
        const Cell at = m_table[piece].at;
        for (const Direction side : m_table.sidesHeld(at, troopsOf(m_table[piece].side)))
            if (const Cell cell = m_table.board().neighbour(at, side);
                isLink(m_table.unitAt(cell)) || isLink(m_table.leaderAt(cell)))
                return true;
        return false;
    }

private:
    bool isLink(PieceId piece) const {
        return piece &&
               (m_table[piece].marks & Marks{Mark::Ordered, Mark::Swapped, Mark::OrderedByRule}) ==
                   Marks{Mark::Ordered} &&
               &m_table.playOf(piece) == &m_table.inHand();
    }

    const Table& m_table;
    /// The card needs no link, or the next piece is its first.
    bool m_isOpen = true;
};

Refusal whyNotUnderCard(const Table& table, const CardFigures& card, const Links& links, PieceId piece) {
    const CardPlay& play = table.inHand();
    const bool isLeader = table[piece].isLeader();
    if (play.fallback)
        return isLeader ? Refusal(table.event("card.fallback"_rule, "refuse.fallback-leader"_say))
                        : std::nullopt;
    if (card.kind == Kind::Nothing || card.kind == Kind::Rally || !isCalled(table, card, piece))
        return table.event(card.rule, "refuse.not-called"_say, card.card, piece);
    if (card.kind == Kind::Leadership && !play.commander) {
        if (isLeader && (table.sections(piece) & play.flank).empty())
            return table.event(card.rule, "refuse.wrong-section"_say, piece);
        return std::nullopt;
    }
    if (isLeader && !card.detach && !table.isLoneLeader(piece))
        return table.event("order.detach"_rule, "refuse.no-detach"_say, card.card, piece);
    if (!links.reach(piece))
        return table.event("order.linked"_rule, "refuse.not-linked"_say, piece);
    return std::nullopt;
}

[[gnu::noinline]] Refusal whyNotOrder(const Table& table, PieceId piece, const Room& spare,
                                      const Links& links) {
    if (Refusal refusal = whyNotFreeForOrders(table, piece))
        return refusal;
    if (Refusal refusal = whyNotUnderCard(table, table.printedCard(), links, piece))
        return refusal;
    return whyNoRoom(table, spare, poolsFor(table, piece));
}

bool rulesLimitOrders(const Table& table) {
    return table.hasRivals(table.turn().side) ||
           table.rules.house.rulesOn(house::Part::Forbid, house::Act::Order);
}

/// Whether the card orders any idle unit of its types that is linked and for which it has an order left.
bool isPlain(const Table& table, const CardFigures& card) {
    const CardPlay& play = table.inHand();
    return all(card.kind >= Kind::Section, card.kind <= Kind::Leadership,
               card.calls == CardFigures::Calls::Types, !play.fallback, play.generals.empty(),
               !rulesLimitOrders(table));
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

/// A piece is put through every test only if the quick ones, which have no branch, leave any doubt.
[[gnu::flatten, gnu::noinline]] void offerOrders(const Table& table, Prompt& prompt) {
    const Room spare = room(table.inHand().orders);
    if (spare[anyPool] <= 0)
        return;
    const CardFigures& card = table.printedCard();
    const Side side = table.turn().side;
    const Edge edge = table.rules.edge(side);
    const bool goesByType =
        !table.inHand().fallback && card.calls == CardFigures::Calls::Types && !table.widensOrders();
    const std::uint64_t named = table.rules.typesCalled[indexOf(card.card)];
    const std::uint64_t types = goesByType ? named : ~std::uint64_t{0};
    const int* const spareIn = card.kind == Kind::Section ? spare.data() : everywhere.data();
    const auto mayBe = [=, &board = table.board()](const PieceState& piece) {
        return all(piece.at, (piece.marks & Marks{Mark::Ordered, Mark::Halted}).empty(),
                   types >> indexOf(piece.type) & 1U, spareIn[board.sections(piece.at, edge).bits()] > 0);
    };
    const Links links(table, card);
    const bool plain = isPlain(table, card);
    const auto isSure = [&](const PieceState& piece) {
        return all(plain, named >> indexOf(piece.type) & 1U, !piece.isObject, !piece.isLeader());
    };
    for (const PieceId piece : table.piecesOf(side, mayBe))
        if (isSure(table[piece]) ? links.reach(piece) : !whyNotOrder(table, piece, spare, links))
            prompt.list(Verb::Order, piece);
}

[[gnu::noinline]] void explainOrders(const Table& table, const Prompt& prompt) {
    const CardFigures& card = table.printedCard();
    const OrderPools& orders = table.inHand().orders;
    if (card.kind == Kind::Everyone || orders.wild > mostPieces)
        return;
    if (orders.pools == OrderPools().pools)
        return prompt.explain(table.event(card.rule, "why.orders"_say, Count{std::max(0, room(orders)[0])}));
    constexpr std::array places{"left", "centre", "right"};
    for (const unsigned pool : {0U, 1U, 2U}) {
        const Count left{std::max(0, room(orders)[1U << pool])};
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
    return poolsUnder(table, table.printedCard().kind, piece);
}

Refusal whyNoOrderLeft(const Table& table, unsigned pools) {
    return whyNoRoom(table, room(table.inHand().orders), pools);
}

Refusal whyNotOrder(const Table& table, PieceId piece) {
    return whyNotOrder(table, piece, room(table.inHand().orders), Links(table, table.printedCard()));
}

void spendOrder(Game& game, unsigned pools) {
    game.changeInHand().orders.given[pools] += 1;
}

Refusal whyNotFreeForOrders(const Table& table, PieceId piece) {
    if (!table.isActive(piece))
        return table.event("turn.sequence"_rule, "refuse.not-yours"_say, table.turn().side);
    if (table[piece].has(Mark::Ordered) || table[piece].has(Mark::Halted))
        return table.event(table.rules.epic ? "epic.once"_rule : "order.once"_rule, "refuse.ordered"_say,
                           piece);
    if (!table.isUnderGenerals(piece))
        return table.event("epic.field"_rule, "refuse.other-section"_say, piece,
                           nameOf(table.inHand().generals));
    if (table[piece].isObject && table.figures(piece).move == 0)
        return table.event("unit.table"_rule, "refuse.not-a-unit"_say);
    if (Refusal refusal = table.forbids(house::Act::Order, piece))
        return refusal;
    return whyNotWithThoseOrdered(table, piece);
}

Refusal whyNotWithThoseOrdered(const Table& table, PieceId piece) {
    if (!table.hasRivals(table[piece].side))
        return std::nullopt;
    for (const PieceId another :
         table.piecesOf(table[piece].side, [](const PieceState& one) { return one.has(Mark::Ordered); }))
        if (!table.isStrict() || &table.playOf(another) == &table.inHand())
            if (const Special* rivalry = table.rivalry(piece, another))
                return table.event(rivalry->rule, "refuse.rival-orders"_say, piece, another);
    return std::nullopt;
}

} // namespace acies::ancients
