// A side's Command changes as turns pass, or when a leader dies.
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::hand_size {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : armies(source.armies()),
          change(source.number("change")),
          fromTurn(source.number("from-turn")),
          times(source.number("times")),
          leaders(source.leaders("on-losing")),
          made(source.counter("made", 2)) {}

    int changesDue(const Table& table, Side side) const {
        if (!leaders.stated)
            return std::clamp(table.army(side).turns - fromTurn + 1, 0, times);
        return static_cast<int>(std::ranges::count_if(leaders.ids, [&](PieceId leader) {
            return table[leader].side == side && table[leader].fate == Fate::Eliminated;
        }));
    }
    void at(Moment moment, Game& game) const override {
        if (moment != Moment::TurnBegins && moment != Moment::BannersCounted)
            return;
        for (const Side side : bothSides) {
            for (; armies.has(side) && made.of(game, side) < changesDue(game, side); made.in(game, side) += 1) {
                game.change(side).command = std::clamp(game.army(side).command + change, 1, mostCommand);
                game.say(Tone::Instruction, rule, "hand.changed"_say, Count{game.army(side).command}, side);
            }
        }
    }

    Armies armies;
    int change;
    int fromTurn;
    int times;
    Leaders leaders;
    Counter made;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("hand-size"_rule, "cards",
                        {selector::army(), field::number("change", 1, -9, 9), selector::turn("from-turn", 1),
                         field::number("times", 1, 1, 19), selector::leaders("on-losing")})
        .withUses("times");
}

} // namespace acies::ancients::hand_size
