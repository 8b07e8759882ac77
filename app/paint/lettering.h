// The names that are written on a map's ground.
#pragma once

#include "app/paint/pen_work.h"
#include "app/paint/scene.h"

namespace acies::paint {

/// Hexes' names and levels, and the names of an author's own terrain.
void paintLettering(QPainter& painter, const Scene& scene, const Hexes& hexes, bool namesHexes);
/// Those whose lettering must be painted again over the captions, since it has no room to dodge them.
Hexes corneredHexes(const QPainter& painter, const Scene& scene);
void paintPlaceNames(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// A short text on a coloured tab, no wider than `most` on the screen.
void paintLabel(QPainter& painter, QPointF centre, const QString& text, const Livery& colours, qreal most);

} // namespace acies::paint
