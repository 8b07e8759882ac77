// The battle is drawn when a card is played once too often. A Counter Attack that copies it does not count.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::drawn_by_card {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : cards(source.cards()),
          plays(source.number("plays")),
          played(source.counter("played")),
          lastTurn(source.counter("turn")) {}

    void remind(const Table& table, Events& found) const override {
        found.push_back(table.event(rule, "remind.plays"_say, played.of(table), plays));
    }
    void at(Moment moment, Game& game) const override {
        const Card card = game.inHand().played;
        // A free table's referee may name a card twice.
        if (moment != Moment::CardPlayed || !cards.has(card) ||
            (!game.isStrict() && lastTurn.of(game) == game.turn().number))
            return;
        lastTurn.in(game) = game.turn().number;
        played.in(game) += 1;
        if (played.of(game) >= plays)
            game.finish({}, game.event(rule, "victory.card-draw"_say, Count{plays}, card));
    }

    Cards cards;
    int plays;
    Counter played;
    Counter lastTurn;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("drawn-by-card"_rule, "victory",
                        {selector::cards({"i-am-spartacus"}), field::number("plays", 2, 1, 99)})
        .withUses("plays", true);
}

} // namespace acies::ancients::drawn_by_card
