// A side that reaches its goal wins only if the enemy cannot do the same by the end of its next turn.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::reply_turn {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : lastTurn(source.counter("last-turn", 2)) { source.allowOnlyOne(); }

    bool defersVictory(Game& game, Side atGoal) const override {
        const Side replier = other(atGoal);
        if (lastTurn.of(game, replier) == 0) {
            lastTurn.in(game, replier) = game.army(replier).turns + 1;
            game.say(Tone::Result, rule, "reply.due"_say, atGoal, replier);
        }
        return true;
    }
    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (lastTurn.of(table, side) > 0)
                found.push_back(table.event(rule, "reply.due"_say, other(side), side));
    }
    void at(Moment moment, Game& game) const override {
        // The referee may have corrected the count, or a banner for a hex been lost again.
        for (const Side side : bothSides)
            if (moment == Moment::BannersCounted && game.army(side).banners < game.rules.goals[side.index()])
                lastTurn.in(game, other(side)) = 0;
        const Side replier = game.turn().side;
        const int last = lastTurn.of(game, replier);
        if (moment != Moment::TurnEnded || last == 0 || game.army(replier).turns < last)
            return;
        lastTurn.in(game, replier) = 0;
        if (game.army(other(replier)).banners >= game.rules.goals[other(replier).index()])
            game.finish(other(replier), game.event(rule, "reply.failed"_say, replier));
    }

    Counter lastTurn;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("reply-turn"_rule, "victory", {});
}

} // namespace acies::ancients::reply_turn
