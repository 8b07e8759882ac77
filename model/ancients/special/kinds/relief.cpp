// Two neighbouring units change places for one order.
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/special/rule_source.h"
#include "model/ancients/turn/order_rules.h"

namespace acies::ancients::relief {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()), cards(source.cards()), mayAttack(source.flag("may-attack")) {
        if (!source.parameters.record("also").empty())
            also = source.who("also");
    }

    bool takesPart(const Table& table, PieceId unit) const {
        return table.isActive(unit) && (who.has(table, unit) || (also && also->has(table, unit)));
    }
    static unsigned pools(const Table& table, const Answer& answer) {
        return poolsFor(table, answer.piece) | poolsFor(table, answer.target);
    }
    static Refusal whyNotGo(const Table& table, PieceId unit, Cell cell) {
        if (Refusal refusal = whyNotFreeForOrders(table, unit))
            return refusal;
        if (const Terrain& terrain = table.terrain(cell); table.is(unit, terrain.barred))
            return table.event(terrain.rule, "refuse.impassable"_say, unit, terrain);
        if (Refusal refusal = table.objectionToMove(unit))
            return refusal;
        return table.objectionToEntry(unit, cell);
    }

    void offer(const Table& table, OptionList& candidates) const override {
        if (!table.inPhase(Phase::Orders) || whyNotUnder(table, rule, cards))
            return;
        // Most pairs fail for want of an order, which is quickly seen.
        const auto isPaid = [&](PieceId one, PieceId another) {
            return !table.isStrict() || !whyNoOrderLeft(table, pools(table, action(one, another)));
        };
        const auto isIdle = [&](PieceId unit) {
            return !table[unit].has(Mark::Ordered) && takesPart(table, unit);
        };
        if (table.isStrict() && whyNoOrderLeft(table, anyPool))
            return;
        for (const PieceId unit : table.piecesOf(table.turn().side))
            if (isIdle(unit))
                for (const Cell cell : table.board().neighbours(table[unit].at))
                    if (const PieceId next = table.unitAt(cell);
                        next > unit && isIdle(next) && isPaid(unit, next))
                        candidates.add(action(unit, next));
    }
    Refusal whyNotUse(const Table& table, const Answer& answer) const override {
        const PieceId one = answer.piece;
        const PieceId another = answer.target;
        if (Refusal refusal = whyNotUnder(table, rule, cards, one))
            return refusal;
        if (!takesPart(table, one) || !takesPart(table, another) || table.distance(one, another) != 1)
            return table.event(rule, "refuse.no-pair"_say);
        if (table.besideEnemy(one) && table.besideEnemy(another))
            return table.event(rule, "refuse.both-engaged"_say);
        if (const Special* rivalry = table.rivalry(one, another))
            return table.event(rivalry->rule, "refuse.rival-orders"_say, one, another);
        for (const auto& [unit, cell] : {std::pair(one, table[another].at), std::pair(another, table[one].at)})
            if (Refusal refusal = whyNotGo(table, unit, cell))
                return refusal;
        return table.isStrict() ? whyNoOrderLeft(table, pools(table, answer)) : std::nullopt;
    }
    void use(Game& game, const Answer& answer) const override {
        spendOrder(game, pools(game, answer));
        game.say(rule, "relief.made"_say, answer.piece, answer.target);
        game.swap(answer.piece, answer.target);
        game.then(leaderChecks());
        for (const PieceId unit : {answer.target, answer.piece}) {
            game.markOrdered(unit);
            game.mark(unit, {Mark::Halted, Mark::Swapped});
            game.change(unit).moved = 1;
            if (const PieceId leader = game.leaderAt(game[unit].at))
                game.mark(leader, Mark::Halted);
            game.then(marshTest(unit, game[unit].at));
        }
    }
    Refusal whyNotBattle(const Table& table, const Strike& strike) const override {
        if (!table[strike.roller].has(Mark::Swapped) || (mayAttack && !strike.isFire()) ||
            whyNotUnder(table, rule, cards, strike.roller))
            return std::nullopt;
        return table.event(rule, "refuse.swapped"_say, strike.roller);
    }
    Event label(const Table& table, const Answer& answer) const override {
        return table.event(rule, "use.relief"_say, answer.piece, answer.target);
    }

    Who who;
    std::optional<Who> also;
    Cards cards;
    bool mayAttack;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("relief"_rule, "movement",
                        {selector::who({"medium-infantry", "heavy-infantry"}), selector::who({}, "also"),
                         selector::cards({"section-cards"}), field::flag("may-attack", true)});
}

} // namespace acies::ancients::relief
