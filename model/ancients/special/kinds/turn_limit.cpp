// The battle ends once both sides have had so many turns.
#include "model/ancients/special/rule_source.h"
#include "model/ancients/special/time_up.h"

namespace acies::ancients::turn_limit {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : turns(source.number("turns")), timeUp(source) { source.allowOnlyOne(); }

    void remind(const Table& table, Events& found) const override {
        found.push_back(table.event(rule, "remind.turns"_say, table.army(table.turn().side).turns, turns));
    }
    std::optional<Clock> clock(const Table& table) const override { return Clock{turns, timeUp.leader(table)}; }
    void at(Moment moment, Game& game) const override {
        if (moment == Moment::TurnEnded && TimeUp::endsRound(game, turns))
            timeUp.decide(game, game.event(rule, "victory.time"_say, Count{turns}));
    }

    int turns;
    TimeUp timeUp;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("turn-limit"_rule, "victory", TimeUp::withFields({selector::turn("turns", 12)}));
}

} // namespace acies::ancients::turn_limit
