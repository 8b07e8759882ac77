#include "model/files/battle/simulated_game.h"

namespace acies::files {

std::optional<BattleRecord> simulatedGame(const analysis::Simulation& simulation, int game,
                                          BattleRecord::Wording wording) {
    std::vector<Answer> answers;
    simulation.play(game, &answers);
    BattleRecord record(simulation.scenario(), simulation.start().options(), simulation.trial().charts,
                        wording);
    if (record.answerAtOnce(answers))
        return std::nullopt;
    return record;
}

} // namespace acies::files
