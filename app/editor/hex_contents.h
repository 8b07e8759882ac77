#pragma once

#include "app/paint/scene.h"

namespace acies::editor {

/// One line that names a hex, its ground, its zones and its pieces.
QString contentsOf(const paint::Scene& scene, Hex hex);
/// Of a kind that may be the author's own, or a road.
QString groundName(const paint::Scene& scene, std::string_view kind);

} // namespace acies::editor
