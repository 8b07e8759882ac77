#include "model/gboh/turn/phases.h"

#include "model/gboh/simple/activation.h"
#include "model/gboh/spqr/activation.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/orders.h"
#include "model/gboh/turn/set_up.h"
#include "model/gboh/turn/turn_end.h"

namespace acies::gboh {
namespace {

Step stepOf(const Table& table) {
    switch (table.sequence().phase) {
    case Phase::SetUp: return setUp();
    case Phase::Orders: return ordersPhase();
    case Phase::Shock: return declareAttacks();
    case Phase::Withdrawal: return withdrawalCheck();
    default: return table.rules.simple ? simple::activation(table) : spqr::activation(table);
    }
}

struct CurrentPhase {
    void run(Game& game) const { game.then({stepOf(game)}); }
};

} // namespace

Step phaseInHand() {
    return CurrentPhase{};
}

bool takesUnlistedAnswers(const Table& table) {
    return table.state.strict && !table.state.over &&
           (table.sequence().phase == Phase::SetUp || table.sequence().phase == Phase::Orders);
}

std::vector<Answer> answersFor(const Table& table, PieceId piece) {
    if (!takesUnlistedAnswers(table) || !piece)
        return {};
    return table.sequence().phase == Phase::SetUp ? setUpTurns(table, piece) : ordersFor(table, piece);
}

void clearPhase(Game& game) {
    // F-EL-8
    for (const PieceId unit : game.pieces())
        if (game.is(unit, {UnitType::EL}) && game.rules.book.elephantCommand[game[unit].side.index()] &&
            (game.did(unit, Deed::Moved) || game.did(unit, Deed::Fired)))
            game.note(unit, Deed::Unruly);
    for (Progress& progress : game.now.progress)
        progress = {.deeds = progress.deeds & (deedsOfABattle | deedsOfATurn),
                    .phases = progress.phases,
                    .seizures = progress.seizures,
                    .last = progress.deeds.has(Deed::Away) ? progress.last : Cell()};
    for (PieceState& piece : game.now.pieces)
        piece.moved = false;
    game.now.sequence.attacks.clear();
    game.now.sequence.named.clear();
    game.now.sequence.entryFire.clear();
    game.now.sequence.screenFire.clear();
    game.now.sequence.partingShots.clear();
}

void beginGameTurn(Game& game) {
    clearPhase(game);
    for (Progress& progress : game.now.progress) {
        progress.deeds = progress.deeds & deedsOfABattle;
        progress.phases = 0;
    }
    game.now.sequence = {.phase = Phase::Early, .replacements = game.sequence().replacements};
    game.report(Event::Kind::TurnBegins, Tone::Heading, "F-SEQ"_rule, "gboh.turn-begins"_say, game.state.turn);
    game.announceTurn(house::When::TurnStart);
}

void beginPlayerTurn(Game& game, Side side, PieceId seizer) {
    clearPhase(game);
    game.now.side = side;
    game.now.sequence = {.phase = Phase::Activation, .activation = {seizer}};
    game.report(Event::Kind::TurnBegins, Tone::Heading, "S-SEQ-1"_rule, "turn.begins"_say, game.state.turn,
                side);
    game.announceTurn(house::When::TurnStart);
}

bool askAtRest(Prompt& prompt, Side side, const Event& question) {
    prompt.atRest = true;
    return prompt.choose(side, question);
}

} // namespace acies::gboh
