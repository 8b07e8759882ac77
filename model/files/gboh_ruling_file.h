// A ruling of Great Battles of History: its action, the charts that it needs, and its result as JSON.
#pragma once

#include "model/files/scenario_file.h"
#include "model/gboh/ruling.h"

#include <QJsonObject>

namespace acies::files {

/// The file's scenario must be playable. Nothing if the rest has errors.
std::optional<gboh::Ruling> readGbohRuling(const ScenarioFile& file, Problems& problems);

const gboh::Charts& bundledCharts();

/// All but the log, which app/text words.
QJsonObject jsonOf(const gboh::Verdict& verdict);

} // namespace acies::files
