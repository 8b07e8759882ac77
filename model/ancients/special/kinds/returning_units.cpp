// Eliminated units come back at full strength, each in place of an order.
#include "model/ancients/special/rule_source.h"
#include "model/ancients/turn/order_rules.h"

namespace acies::ancients::returning_units {
namespace {

int cavalryTypesBefore(const UnitTable& types, std::size_t row) {
    return static_cast<int>(std::count_if(types.begin(), types.begin() + static_cast<int>(row),
                                          [](const UnitFigures& one) { return groups::cavalry.has(one); }));
}

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          where(source.where()),
          cells(where.cells()),
          cards(source.cards()),
          eachTurn(source.number("each-turn")),
          cavalryEachTurn(source.number("cavalry-each-turn")),
          cavalryOfEachType(source.parameters.limit("cavalry-of-each-type")),
          thisTurn(source.counter("this-turn", 2)),
          cavalry(source.counter(
              "cavalry", 2 * cavalryTypesBefore(source.rules.unitTypes, source.rules.unitTypes.size()))) {}

    static int slotOf(const Table& table, PieceId unit) {
        const UnitTable& types = table.rules.unitTypes;
        return table[unit].side.index() * cavalryTypesBefore(types, types.size()) +
               cavalryTypesBefore(types, indexOf(table[unit].type));
    }
    bool isWaiting(const Table& table, PieceId unit) const {
        return unit && table[unit].fate == Fate::Eliminated && table[unit].side == table.turn().side &&
               who.has(table, unit);
    }

    void remind(const Table& table, Events& found) const override {
        if (std::ranges::any_of(table.pieces(), [&](PieceId unit) { return isWaiting(table, unit); }))
            found.push_back(table.event(rule, "remind.returns"_say, Count{eachTurn - thisTurn.of(table, 0)},
                                        table.turn().side));
    }
    void at(Moment moment, Game& game) const override {
        if (moment == Moment::TurnBegins)
            thisTurn.in(game, 0) = thisTurn.in(game, 1) = 0;
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (!table.inPhase(Phase::Orders) || whyNotUnder(table, rule, cards))
            return;
        for (const PieceId unit : table.pieces())
            if (isWaiting(table, unit))
                for (const Cell cell : cells)
                    candidates.add(action(unit, {}, cell));
    }
    Refusal whyNotUse(const Table& table, const Answer& answer) const override {
        const PieceId unit = answer.piece;
        if (Refusal refusal = whyNotUnder(table, rule, cards))
            return refusal;
        if (!isWaiting(table, unit))
            return table.event(rule, "refuse.cannot-return"_say);
        if (thisTurn.of(table, 0) >= eachTurn)
            return table.event(rule, "refuse.returns-this-turn"_say, Count{eachTurn});
        if (table.is(unit, groups::cavalry) &&
            (thisTurn.of(table, 1) >= cavalryEachTurn ||
             (cavalryOfEachType && cavalry.of(table, slotOf(table, unit)) >= *cavalryOfEachType)))
            return table.event(rule, "refuse.returns-cavalry"_say, unit);
        if (!where.has(answer.cell) || !table.isUnderGenerals(answer.cell) || table.pieceAt(answer.cell) ||
            table.is(unit, table.terrain(answer.cell).barred) ||
            table.besideUnitOf(other(table[unit].side), answer.cell))
            return table.event(rule, "refuse.return-hex"_say);
        return table.isStrict() ? whyNoOrderLeft(table, anyPool) : std::nullopt;
    }
    void use(Game& game, const Answer& answer) const override {
        const PieceId unit = answer.piece;
        spendOrder(game, anyPool);
        thisTurn.in(game, 0) += 1;
        if (game.is(unit, groups::cavalry)) {
            thisTurn.in(game, 1) += 1;
            cavalry.in(game, slotOf(game, unit)) += 1;
        }
        game.change(unit).blocks = game[unit].startBlocks;
        game.mark(unit, game[unit].marks, false);
        game.mark(unit, Mark::Halted);
        game.put(unit, answer.cell);
        game.say(rule, "unit.returns"_say, unit);
    }
    Event label(const Table& table, const Answer& answer) const override {
        return table.event(rule, "use.return"_say, answer.piece, answer.cell);
    }

    Who who;
    Where where;
    std::vector<Cell> cells;
    Cards cards;
    int eachTurn;
    int cavalryEachTurn;
    std::optional<int> cavalryOfEachType;
    /// All units, then cavalry.
    Counter thisTurn;
    Counter cavalry;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("returning-units"_rule, "movement",
                        {selector::who(), field::required(selector::where()),
                         selector::cards({"section-cards"}), field::number("each-turn", 2, 1, 9),
                         field::number("cavalry-each-turn", 1, 0, 9),
                         field::limit("cavalry-of-each-type", 1, 0, 99)});
}

} // namespace acies::ancients::returning_units
