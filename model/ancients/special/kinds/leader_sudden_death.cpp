// A side loses at once if a named leader is killed.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::leader_sudden_death {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : leaders(source.leaders()) {}

    void remind(const Table& table, Events& found) const override {
        for (const PieceId leader : leaders.ids)
            found.push_back(table.event(rule, "remind.leader"_say, table[leader].side, leader));
    }
    void at(Moment moment, Game& game) const override {
        for (const PieceId leader : leaders.ids)
            if (moment == Moment::BannersCounted && game[leader].fate == Fate::Eliminated)
                game.finish(other(game[leader].side), game.event(rule, "victory.leader-lost"_say, leader));
    }

    Leaders leaders;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("leader-sudden-death"_rule, "victory", {field::required(selector::leaders())});
}

} // namespace acies::ancients::leader_sudden_death
