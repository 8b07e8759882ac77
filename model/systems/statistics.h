// What a battle has come to: losses, and how the dice fell for each side.
#pragma once

#include "model/play/history.h"
#include "model/systems/any_battle.h"

namespace acies {

struct ArmyStatistics {
    /// Banners won, or in Great Battles of History rout points lost.
    int score = 0;
    /// Blocks lost, or hits taken, over the whole battle.
    int damage = 0;
    int unitsLost = 0;
    int leadersLost = 0;
    int rolls = 0;
    /// In Ancients, the hits on its combat dice. In Great Battles of History, the hits that its rolls gave the
    /// enemy less those that they gave itself.
    int scored = 0;
    /// The mean of the same over every way in which those dice could have fallen.
    double expected = 0;
};

/// With a section, in Ancients, only for the pieces of each army's general there.
std::array<ArmyStatistics, 2> statisticsOf(const History<AnyBattle>& history,
                                           std::optional<Section> section = std::nullopt);

} // namespace acies
