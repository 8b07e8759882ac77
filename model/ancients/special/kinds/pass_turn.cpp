// In place of a turn, a side changes some of its cards.
#include "model/ancients/special/rule_source.h"
#include "model/ancients/turn/deck.h"

namespace acies::ancients::pass_turn {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : armies(source.armies()),
          cards(source.number("discards")),
          times(source.parameters.limit("times")),
          fromTurn(source.number("from-turn")),
          leaders(source.leaders("while")),
          notInARow(source.flag("not-in-a-row")),
          shuffles(source.flag("shuffle")),
          used(source.counter("used", 2)),
          lastTurn(source.counter("turn", 2)) {}

    void remind(const Table& table, Events& found) const override {
        if (const Side side = table.turn().side; times && armies.has(side))
            found.push_back(table.event(rule, "remind.uses"_say, Count{*times - used.of(table, side)}, side));
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (table.turn().phase == Phase::Card && armies.has(table.turn().side))
            candidates.add(action());
    }
    Refusal whyNotUse(const Table& table, const Answer& /*answer*/) const override {
        const Side side = table.turn().side;
        const auto passedIn = [&](Side passer, int turn) {
            return turn > 0 && lastTurn.of(table, passer) == turn;
        };
        if (Refusal refusal = whyNotYet(table, rule, fromTurn))
            return refusal;
        if (times && used.of(table, side) >= *times)
            return table.event(rule, "refuse.used-up"_say, Count{*times});
        if (notInARow && (passedIn(side, table.army(side).turns - 1) ||
                          passedIn(other(side), table.army(other(side)).turns)))
            return table.event(rule, "refuse.pass-in-a-row"_say);
        if (leaders.stated && !leaders.anyOnBoard(table, side))
            return table.event(rule, "refuse.pass-leaderless"_say, side);
        return std::nullopt;
    }
    void use(Game& game, const Answer& /*answer*/) const override {
        const Side side = game.turn().side;
        used.in(game, side) += 1;
        lastTurn.in(game, side) = game.army(side).turns;
        game.say(Tone::Instruction, rule, "pass.declared"_say, Count{cards}, side);
        game.now.turn.phase = Phase::End;
        game.then(discard(side, cards));
    }
    void at(Moment moment, Game& game) const override {
        const Side side = game.turn().side;
        if (moment == Moment::TurnEnded && shuffles && lastTurn.of(game, side) == game.army(side).turns)
            game.say(Tone::Instruction, rule, "pass.shuffle"_say);
    }
    Event label(const Table& table, const Answer& /*answer*/) const override {
        return table.event(rule, "use.pass"_say, Count{cards});
    }

    Armies armies;
    int cards;
    std::optional<int> times;
    int fromTurn;
    Leaders leaders;
    bool notInARow;
    bool shuffles;
    Counter used;
    Counter lastTurn;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("pass-turn"_rule, "cards",
                        {selector::army(), field::number("discards", 3, 1, 20),
                         field::limit("times", std::nullopt, 1, 99), selector::turn("from-turn", 1),
                         selector::leaders("while"), field::flag("not-in-a-row"), field::flag("shuffle")})
        .withUses("times");
}

} // namespace acies::ancients::pass_turn
