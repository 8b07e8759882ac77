#pragma once

#include "app/paint/scene.h"

namespace acies::ui {

/// What a screen reader says of each piece on a map, with its hex.
std::vector<std::pair<Hex, QString>> pieceNamesIn(const paint::Scene& scene);
/// Those in one hex, without its name.
QStringList pieceNamesAt(const paint::Scene& scene, Hex hex);

} // namespace acies::ui
