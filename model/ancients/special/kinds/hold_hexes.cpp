// victory.objective: banners that last only while a side holds some hexes.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::hold_hexes {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          cells(source.where().cells()),
          holding(source.parameters.text("holding")),
          worth(source.number("banners")),
          atTurnStart(source.flag("at-turn-start")),
          held(source.counter("held", 2)) {}

    int earned(const Table& table, Side side) const {
        int own = 0;
        int enemy = 0;
        for (const Cell cell : cells) {
            const PieceId unit = table.unitAt(cell);
            own += unit && table[unit].side == side && who.has(table, unit) ? 1 : 0;
            enemy += unit && table[unit].side != side ? 1 : 0;
        }
        if (holding == "each")
            return own * worth;
        const int hexes = static_cast<int>(cells.size());
        const int beaten = holding == "all" ? hexes - 1 : holding == "majority" ? hexes / 2 : enemy;
        return own > std::max(beaten, 0) ? worth : 0;
    }
    void goals(std::vector<Goal>& found) const override {
        found.push_back({.who = who, .cells = cells, .banners = worth});
    }
    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (who.armies.has(side))
                found.push_back(table.event(rule, "remind.holding"_say, Count{held.of(table, side)}, side));
    }
    void at(Moment moment, Game& game) const override {
        if (moment != Moment::BoardChanged && moment != Moment::TurnBegins)
            return;
        for (const Side side : bothSides) {
            const int change = earned(game, side) - held.of(game, side);
            const bool mayGain = !atTurnStart || (moment == Moment::TurnBegins && side == game.turn().side);
            if (change == 0 || (change > 0 && !mayGain))
                continue;
            held.in(game, side) += change;
            game.award(side, change, rule);
        }
    }

    Who who;
    std::vector<Cell> cells;
    std::string holding;
    int worth;
    bool atTurnStart;
    Counter held;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
        "hold-hexes"_rule, "victory",
        {selector::who(), field::required(selector::where()),
         field::word("holding", "holding", {"each", "majority", "more-than-enemy", "all"}, "each"),
         field::number("banners", 1, 1, 9), field::flag("at-turn-start")});
}

} // namespace acies::ancients::hold_hexes
