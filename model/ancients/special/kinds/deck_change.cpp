// The deck has more copies of some cards, or fewer. The battle's deck is made with them.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::deck_change {

RuleKind kind() {
    const Fields parameters{field::required(selector::cards()),
                            field::required(field::number("copies", 0, 0, 20))};
    return {{"deck-change"_rule, "cards", parameters}, [](RuleSource& source) {
                const Cards named = allCards().allNamed(source.parameters.words("cards"));
                for (const CardFigures& figures : allCards())
                    if (named.has(figures.card))
                        source.stipulate(std::string("copies of ") + figures.id,
                                         std::to_string(source.number("copies")));
                const auto& armies = source.rules.start.armies;
                if (source.rules.cards.deckSize() <= armies[0].command + armies[1].command)
                    source.complain("rule.deck-too-small"_say);
            }};
}

} // namespace acies::ancients::deck_change
