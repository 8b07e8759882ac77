// Cards that an opening hand must hold, or may not.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::opening_hand {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : armies(source.armies()), with(source.cards("with")), without(source.cards("without")) {
        for (const CardFigures& figures : source.rules.cards)
            for (const Side side : bothSides)
                for (const bool held : {true, false})
                    if (armies.has(side) && (held ? with : without).has(figures.card))
                        source.stipulate(std::string("hand ") + figures.id + std::to_string(side.index()),
                                         held ? "with" : "without");
    }

    void openingHand(Side side, OpeningHand& hand) const override {
        if (!armies.has(side))
            return;
        for (std::size_t index = 0; index < mostCards; ++index)
            if (const auto card = static_cast<Card>(index); with.has(card))
                hand.with.push_back(card);
        hand.without = hand.without | without;
    }
    Refusal whyNotPlay(const Table& table, Card card) const override {
        const Side side = table.turn().side;
        // A side that has played First Strike has drawn a card before its first turn.
        const Card firstStrike = table.rules.cards.firstStrike();
        const bool drewNone =
            table.army(side).turns == 1 &&
            (firstStrike == Card::None || table.state.deck.discards[indexOf(firstStrike)] == 0);
        if (table.rules.options.trackDeck || !armies.has(side) || !without.has(card) || !drewNone)
            return std::nullopt;
        return table.event(rule, "refuse.not-held"_say, side, card);
    }

    Armies armies;
    Cards with;
    Cards without;
};

} // namespace

RuleKind kind() {
    Words dealt = allCards().ids();
    std::erase(dealt, "initiative");
    return kindOf<Rule>(
        "opening-hand"_rule, "cards",
        {selector::army(), field::words("with", "card", dealt), field::words("without", "card", dealt)});
}

} // namespace acies::ancients::opening_hand
