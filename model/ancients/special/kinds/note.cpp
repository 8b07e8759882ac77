// A rule that no mechanism covers: shown to the referee at a chosen moment, with a counter or banners if it
// needs them.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::note {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : text(source.parameters.text("text")),
          shown(source.parameters.text("shown")),
          armies(source.armies()),
          turn(source.parameters.limit("on-turn")),
          cards(source.cards()),
          uses(source.parameters.limit("uses")),
          worth(source.number("banners")),
          used(source.counter("used", 2)) {}

    bool needsJudgement() const override { return true; }
    void remind(const Table& table, Events& found) const override {
        const Side side = table.turn().side;
        if (uses && armies.has(side))
            found.push_back(table.event(rule, "remind.uses"_say, Count{*uses - used.of(table, side)}, side));
        if (shown != "never" && armies.has(side) && (!turn || table.army(side).turns == *turn) &&
            (cards.empty() || !(cards & table.cardsOn()).empty()))
            found.push_back(table.event(rule, "note"_say, OwnText{text}));
    }
    void at(Moment moment, Game& game) const override {
        const Side side = game.turn().side;
        const bool recurs = (moment == Moment::TurnBegins && shown == "turn-start") ||
                            (moment == Moment::TurnEnds && shown == "turn-end") ||
                            (moment == Moment::CardPlayed && shown == "card" &&
                             (cards.empty() || cards.has(game.inHand().acting)));
        const bool opens = moment == Moment::TurnBegins && shown == "battle-start" && game.turn().number == 1;
        if (opens || (recurs && armies.has(side) && (!turn || game.army(side).turns == *turn)))
            game.say(Tone::Instruction, rule, "note"_say, OwnText{text});
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if ((uses || worth != 0) && armies.has(table.turn().side) && table.inPhase(Phase::Card))
            candidates.add(action());
    }
    Refusal whyNotUse(const Table& table, const Answer& /*answer*/) const override {
        if (!uses || used.of(table, table.turn().side) < *uses)
            return std::nullopt;
        return table.event(rule, "refuse.used-up"_say, Count{*uses});
    }
    void use(Game& game, const Answer& /*answer*/) const override {
        const Side side = game.turn().side;
        game.say(rule, "note.used"_say, side, used.in(game, side) += 1, OwnText{text});
        game.award(side, worth, rule);
    }
    Event label(const Table& table, const Answer& /*answer*/) const override {
        return table.event(rule, "use.note"_say, table.turn().side);
    }

    std::string text;
    std::string shown;
    Armies armies;
    std::optional<int> turn;
    Cards cards;
    std::optional<int> uses;
    int worth;
    Counter used;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
               "note"_rule, "notes",
               {field::required(field::text("text")),
                field::word("shown", "moment", {"battle-start", "turn-start", "turn-end", "card", "never"},
                            "battle-start"),
                selector::army(), selector::turn("on-turn", std::nullopt), selector::cards(),
                field::number("uses", std::nullopt, 1, 99), field::number("banners", 0, 0, 9)})
        .withUses("uses", true);
}

} // namespace acies::ancients::note
