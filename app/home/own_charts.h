// The owner's corrections to the charts, which are kept beside the settings.
#pragma once

#include "model/gboh/charts/charts.h"
#include "model/scenario/problem.h"

#include <QString>

namespace acies::home {

QString chartsPath();
/// The bundled charts with the corrections, if any. Nothing if their file has errors.
std::optional<gboh::Charts> ownCharts(Problems& problems);
std::optional<Problem> keepOwnCharts(const gboh::Charts& charts);

} // namespace acies::home
