// A ruling of Great Battles of History: its action and its result as JSON.
#pragma once

#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/gboh/aids/ruling.h"

#include <QJsonObject>

namespace acies::files {

/// The file's scenario must be playable. Nothing if the rest has errors.
std::optional<gboh::Ruling> readGbohRuling(const ScenarioFile& file, Problems& problems);

/// `pieces`, `rout-points` and `result`.
QJsonObject jsonOf(const gboh::Table& table);

/// All but the log, which app/text words.
QJsonObject jsonOf(const gboh::Verdict& verdict);

} // namespace acies::files
