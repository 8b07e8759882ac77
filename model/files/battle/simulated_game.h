// One game of a balance run, as a battle that can be saved and stepped through.
#pragma once

#include "model/analysis/lab/simulation.h"
#include "model/files/battle/battle_record.h"

namespace acies::files {

/// `game` is counted from 0. The record stands at the game's end. Nothing if it is too long to be saved.
std::optional<BattleRecord> simulatedGame(const analysis::Simulation& simulation, int game,
                                          BattleRecord::Wording wording);

} // namespace acies::files
