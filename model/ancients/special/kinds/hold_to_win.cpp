// A side wins the moment that enough of its units stand in some hexes.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::hold_to_win {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()), where(source.where()), units(source.number("units")) {}

    int holding(const Table& table, Side side) const {
        int count = 0;
        for (const PieceId unit : table.piecesOf(side))
            count += where.has(table[unit].at) && who.has(table, unit) ? 1 : 0;
        return count;
    }
    void goals(std::vector<Goal>& found) const override { found.push_back({who, where.cells()}); }
    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (who.armies.has(side))
                found.push_back(table.event(rule, "remind.in-place"_say, side, holding(table, side), units));
    }
    void at(Moment moment, Game& game) const override {
        if (moment != Moment::BannersCounted)
            return;
        for (const Side side : bothSides)
            if (who.armies.has(side) && holding(game, side) >= units)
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
