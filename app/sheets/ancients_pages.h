// The pages that follow the setup sheet of a battle of Ancients.
#pragma once

#include "app/sheets/sheet_map.h"

namespace acies::sheets {

/// What to take out of the box, and where it goes, row by row.
void addPickList(Composer& composer, const Scenario& scenario);
void addPlayerAid(Composer& composer, const Scenario& scenario, const SheetMap& map, int side);
/// For an army of an Epic battle.
void addCommanderPage(Composer& composer, const Scenario& scenario, int side);
void addGeneralPage(Composer& composer, const Scenario& scenario, const SheetMap& map, int side,
                    Section section);

/// With the name of an author's own kind, and the kind that it is drawn as.
QString terrainName(const Scenario& scenario, const std::string& kind);
std::string drawnKind(const Scenario& scenario, const std::string& kind);

} // namespace acies::sheets
