// A side must have enough pieces in some hexes as an enemy turn ends. Other rules may wait for this.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::mission {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()),
          where(source.where()),
          pieces(source.number("pieces")),
          wins(source.flag("wins")) {}

    int there(const Table& table, Side side) const {
        return static_cast<int>(std::ranges::count_if(table.pieces(), [&](PieceId piece) {
            return table[piece].side == side && where.has(table[piece].at) && who.hasPiece(table, piece);
        }));
    }
    void goals(std::vector<Goal>& found) const override {
        found.push_back(
            {.who = who, .cells = where.cells(), .isDecisive = true, .missionDone = false, .pieces = pieces});
    }
    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (who.armies.has(side))
                found.push_back(
                    table.army(side).missionDone
                        ? table.event(rule, "remind.mission-done"_say, side)
                        : table.event(rule, "remind.in-place"_say, side, there(table, side), pieces));
    }
    void at(Moment moment, Game& game) const override {
        const Side side = other(game.turn().side);
        if (moment != Moment::TurnEnded || game.army(side).missionDone)
            return;
        if (there(game, side) < pieces)
            return;
        game.change(side).missionDone = true;
        const Event done = game.event(rule, "mission.done"_say, Count{pieces}, side).as(Tone::Result);
        if (wins)
            game.finish(side, done);
        else
            game.tell(done);
    }

    Who who;
    Where where;
    int pieces;
    bool wins;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("mission"_rule, "victory",
                        {selector::who(), field::required(selector::where()),
                         field::number("pieces", 1, 1, 999), field::flag("wins")});
}

} // namespace acies::ancients::mission
