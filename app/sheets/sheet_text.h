// What a setup sheet says below its map.
#pragma once

#include "app/sheets/text_block.h"
#include "model/scenario/scenario.h"

namespace acies::sheets {

/// Background, war council, set-up, victory and special rules.
std::vector<Paragraph> sheetText(const Scenario& scenario);
/// Victory and special rules alone, for an Ancients aid, whose table of terrain has the rules for that.
std::vector<Paragraph> rulesText(const Scenario& scenario);

} // namespace acies::sheets
