#include "model/files/battle/simulated_game.h"

namespace acies::files {

std::optional<BattleRecord> simulatedGame(const analysis::Simulation& simulation, int game,
                                          BattleRecord::Wording wording) {
    std::vector<Answer> answers;
    simulation.play(game, &answers);
    const ancients::Rules& rules = simulation.start().rules();
    BattleRecord record(rules.scenario, rules.options, {}, wording);
    for (const Answer& answer : answers)
        if (record.answer(answer))
            return std::nullopt;
    return record;
}

} // namespace acies::files
