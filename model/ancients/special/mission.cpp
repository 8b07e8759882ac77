// A side must have enough pieces in some hexes as an enemy turn ends. Other rules may wait for this.
#include "model/ancients/rule_source.h"

namespace acies::ancients::mission {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()),
          where(source.where()),
          pieces(source.number("pieces")),
          wins(source.flag("wins")) {}

    void at(Moment moment, Game& game) const override {
        const Side side = other(game.turn().side);
        if (moment != Moment::TurnEnded || game.army(side).missionDone)
            return;
        const auto isThere = [&](PieceId piece) {
            return game[piece].side == side && where.has(game[piece].at) && who.hasPiece(game, piece);
        };
        if (std::ranges::count_if(game.pieces(), isThere) < pieces)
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
