// A side's first losses of some units give no banner.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::free_loss {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()), units(source.number("units")), used(source.counter("used", 2)) {}

    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (who.armies.has(side) && used.of(table, side) < units)
                found.push_back(
                    table.event(rule, "remind.free-losses"_say, Count{units - used.of(table, side)}, side));
    }
    void banners(Game& game, PieceId lost, int& won) const override {
        if (won == 0 || !who.has(game, lost) || used.of(game, game[lost].side) >= units)
            return;
        used.in(game, game[lost].side) += 1;
        won = 0;
        game.say(rule, "banner.free-loss"_say, game[lost].side);
    }

    Who who;
    int units;
    Counter used;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("free-loss"_rule, "victory",
                        {selector::who({"light-infantry"}), field::number("units", 1, 1, 99)})
        .withUses("units");
}

} // namespace acies::ancients::free_loss
