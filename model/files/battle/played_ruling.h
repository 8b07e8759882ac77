// A ruling of either system that is a position and some answers, in the words of a saved battle.
#pragma once

#include "model/files/scenario/scenario_file.h"
#include "model/systems/any_battle.h"

#include <QJsonObject>

namespace acies::files {

struct PlayedRuling {
    /// Empty for the start of the battle. Otherwise it is laid over the set-up.
    Position position;
    std::vector<Words> answers;
};

struct Played {
    AnyBattle battle;
    /// With the question and the reasons of each roll.
    Events log;
    bool refused = false;

    /// A refused answer is logged, and changes nothing else.
    void give(const Answer& answer);
};

/// Ancients is played strictly and Great Battles on a free table. Nothing if the position is no possible one.
std::optional<Played> begun(const Scenario& scenario, const Position& position);

bool isPlayedRuling(const ScenarioFile& file);
std::optional<Played> playRuling(const ScenarioFile& file, Problems& problems);
QJsonObject jsonOf(const Played& played);
/// A file that expects what `played` came to.
QByteArray rulingText(Scenario scenario, const PlayedRuling& ruling, const Played& played);

} // namespace acies::files
