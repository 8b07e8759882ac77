// A leader is worth another number of banners.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::leader_banners {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : leaders(source.leaders()), worth(source.number("banners")) {
        for (const PieceId leader : leaders.ids)
            source.stipulate("worth of " + std::to_string(leader.index()), std::to_string(worth));
    }

    void banners(Game& game, PieceId lost, int& won) const override {
        if (!game[lost].isLeader() || (leaders.stated && !leaders.has(lost)))
            return;
        won = worth;
        game.say(rule, "banner.leader"_say, Count{worth}, lost);
    }

    Leaders leaders;
    int worth;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("leader-banners"_rule, "victory",
                        {selector::leaders(), field::number("banners", 2, 0, 99)});
}

} // namespace acies::ancients::leader_banners
