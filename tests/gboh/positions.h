// Small positions, written as in cases.txt, and random ones.
#pragma once

#include "model/analysis/players/random_play.h"
#include "model/files/scenario/scenario_file.h"
#include "model/systems/any_battle.h"

#include <QStringList>

namespace acies::tests {

files::ScenarioFile fileOf(const QString& low, const QString& high, const QStringList& more = {});
/// A crowd of random counters on a small, rough map.
Scenario melee(analysis::Chance& chance);
/// It may well be refused.
Answer randomOverride(const AnyBattle& battle, analysis::Chance& chance);

} // namespace acies::tests
