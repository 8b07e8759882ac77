// The pages that follow the setup sheet of one of the Great Battles of History.
#pragma once

#include "app/sheets/sheet_map.h"
#include "model/gboh/charts/charts.h"

namespace acies::sheets {

/// One army's deployment table, formation chart, lines and totals.
void addDeployment(Composer& composer, const Scenario& scenario, int side);
void addGbohAid(Composer& composer, const Scenario& scenario, const gboh::Charts& charts, const SheetMap& map,
                int side);

} // namespace acies::sheets
