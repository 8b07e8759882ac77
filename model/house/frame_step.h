#pragma once

#include "model/house/procedure.h"

namespace acies::house {

/// One frame as a step of either game, given that game's world and actor.
template <class Table, class Game, class GameWorld, class GameActor>
struct FrameStep {
    Frame frame;

    bool ask(const Table& table, Prompt& prompt) const { return house::ask(GameWorld(table), frame, prompt); }
    void take(Game& game, const Answer& answer) const {
        GameActor actor(game);
        house::take(actor, frame, answer);
    }
    void run(Game& game) const {
        GameActor actor(game);
        house::run(actor, frame);
    }
};

} // namespace acies::house
