#include "model/gboh/turn/between_actions.h"

#include "model/gboh/simple/results.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/engaged.h"
#include "model/gboh/turn/free_table.h"
#include "model/gboh/turn/phases.h"

namespace acies::gboh {
namespace {

struct BetweenActions {
    void run(Game& game) const {
        forgetAction(game);
        spqr::releaseTheDisengaged(game);
        if (!game.state.strict && !game.state.hasOpened && !game.rules.house.empty()) {
            game.announceTurn(house::When::TurnStart);
            return openBattle(game);
        }
        for (const PieceId unit : game.pieces())
            if (game.isBroken(unit))
                return game.then({routIfBroken(game, unit)});
        game.then({game.state.strict ? phaseInHand() : freeTable()});
    }
};

} // namespace

void forgetAction(Game& game) {
    game.now.shock = {};
    game.now.shocks.clear();
    game.now.march = {};
    game.now.extra = 0;
    game.now.house.spent = 0;
    for (PieceState& piece : game.now.pieces)
        piece.marks = piece.marks.without({Mark::Saved, Mark::Trampled, Mark::Startled, Mark::Broken});
}

void openBattle(Game& game) {
    if (!game.rules.house.empty() && !std::exchange(game.now.hasOpened, true))
        game.announce(house::When::BattleStart, {});
}

Step betweenActions() {
    return BetweenActions{};
}

Step routIfBroken(const Table& table, PieceId unit) {
    const Cells front = table.cellsTo(unit, Aspect::Front);
    return table.rules.simple ? simple::routIfBroken(unit, front.empty() ? table[unit].at : front.front())
                              : spqr::routIfBroken(unit);
}

} // namespace acies::gboh
