// The counters of Great Battles of History. They are drawn upright, with a bar along the hex sides that they
// face.
#pragma once

#include "app/paint/pen_work.h"
#include "app/paint/scene.h"

namespace acies::paint {

/// Those that can show inside `shown`. Drawn small, a counter keeps only its type, colour and hits.
void paintCounters(QPainter& painter, const std::vector<SceneCounter>& counters, const QRectF& shown);
/// Its type alone, for a palette or a key.
void paintCounterIcon(QPainter& painter, const QRectF& box, gboh::UnitType type, int side);

} // namespace acies::paint
