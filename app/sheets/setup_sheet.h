// Page one: the title, the map between the two armies' keys, and text in columns.
#pragma once

#include "app/sheets/sheet_map.h"

namespace acies::sheets {

/// A battle's report has the same form as its setup sheet.
void addMapPage(Composer& composer, const Scenario& scenario, const SheetMap& map,
                const std::vector<Paragraph>& paragraphs);

Icon typeIcon(const Scenario& scenario, const std::string& type, int side);
Icon terrainIcon(const std::string& kind);
/// In the order of the catalogue, each with its number of units.
std::vector<std::pair<std::string, int>> typesIn(const Scenario& scenario, int side);

} // namespace acies::sheets
