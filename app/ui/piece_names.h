#pragma once

#include "app/paint/scene.h"

namespace acies::ui {

/// What a screen reader says of each piece on a map, with its hex.
std::vector<std::pair<Hex, QString>> pieceNamesIn(const paint::Scene& scene);

} // namespace acies::ui
