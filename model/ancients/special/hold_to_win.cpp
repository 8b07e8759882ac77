// A side wins the moment that enough of its units stand in some hexes.
#include "model/ancients/rule_source.h"

namespace acies::ancients::hold_to_win {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()), where(source.where()), units(source.number("units")) {}

    void at(Moment moment, Game& game) const override {
        if (moment != Moment::BannersCounted)
            return;
        std::array<int, 2> holding{};
        for (const PieceId unit : game.pieces())
            holding[game[unit].side.index()] += where.has(game[unit].at) && who.has(game, unit) ? 1 : 0;
        for (const Side side : bothSides)
            if (holding[side.index()] >= units)
                game.finish(side, game.event(rule, "victory.holds"_say, Count{units}, side));
    }

    Who who;
    Where where;
    int units;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
        "hold-to-win"_rule, "victory",
        {selector::who(), field::required(selector::where()), field::number("units", 1, 1, 99)});
}

} // namespace acies::ancients::hold_to_win
