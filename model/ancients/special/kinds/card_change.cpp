// A card orders other pieces, or gives other dice, for one side or both.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::card_change {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : armies(source.armies()),
          cards(source.cards()),
          leaders(source.leaders("while")),
          stated(source.parameters) {
        if (!stated.record("also").empty())
            also = source.who("also");
        for (const char* key : {"orders", "left", "centre", "right"})
            for (const CardFigures& figures : source.rules.cards)
                for (const Side side : bothSides)
                    if (stated.has(key) && cards.has(figures.card) && armies.has(side))
                        source.stipulate(std::string(figures.id) + key + std::to_string(side.index()),
                                         std::to_string(stated.number(key)));
    }

    bool applies(const Table& table, Card card) const {
        const Side side = table.turn().side;
        return cards.has(card) && armies.has(side) && (!leaders.stated || leaders.anyOnBoard(table, side));
    }
    void card(const Table& table, CardFigures& figures) const override {
        if (!applies(table, figures.card))
            return;
        const int extra = stated.number("extra-orders");
        const auto changed = [&](int orders) {
            return std::max(0, stated.limit("orders").value_or(orders) + extra);
        };
        figures.count = changed(figures.count);
        constexpr std::array keys{"left", "centre", "right"};
        for (std::size_t section = 0; section < keys.size(); ++section) {
            int& orders = figures.sections[section];
            if (orders > 0 && figures.kind == CardFigures::Kind::Section)
                orders = changed(orders);
            orders = stated.limit(keys[section]).value_or(orders);
        }
        figures.closeDice += stated.number("close-dice");
        figures.fireDice += stated.number("fire-dice");
    }
    bool alsoOrdered(const Table& table, PieceId unit) const override {
        return also && applies(table, table.playOf(unit).acting) && also->has(table, unit);
    }

    Armies armies;
    Cards cards;
    Leaders leaders;
    Settings stated;
    std::optional<Who> also;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
               "card-change"_rule, "cards",
               {selector::army(), field::required(selector::cards()),
                field::number("orders", std::nullopt, 0, 99), field::number("extra-orders", 0, -9, 9),
                field::number("left", std::nullopt, 0, 99), field::number("centre", std::nullopt, 0, 99),
                field::number("right", std::nullopt, 0, 99), field::number("close-dice", 0, -5, 5),
                field::number("fire-dice", 0, -5, 5), selector::who({}, "also"), selector::leaders("while")})
        .reading(Reads::AnyCard);
}

} // namespace acies::ancients::card_change
