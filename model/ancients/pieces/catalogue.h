#pragma once

#include "model/house/language.h"
#include "model/scenario/catalogue.h"
#include "model/scenario/where.h"

namespace acies::ancients {

inline constexpr int mostBlocks = 12;
inline constexpr int mostMoved = 20;
inline constexpr int mostCommand = 20;
inline constexpr int mostBanners = 999;

const Catalogue& catalogue();
const house::Language& houseLanguage();

/// The blocks that a unit began the battle with, and those it has as the scenario opens.
int startBlocks(const Scenario& scenario, const Piece& unit);
int blocksNow(const Scenario& scenario, const Piece& unit);

} // namespace acies::ancients
