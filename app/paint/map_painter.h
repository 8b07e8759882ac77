// The one painter for the screen, PDF, PNG and SVG. It draws vectors only, and leaves the painter as it was.
#pragma once

#include "app/paint/scene.h"

#include <QRectF>

#include <set>

class QPainter;

namespace acies::paint {

/// On paper, hexes carry their names unless these would have to be larger than this, in map units.
inline constexpr qreal largestHexName = 24;

struct MapOptions {
    bool hexNames = true;
    /// paintMapIn() shows fieldOf() alone.
    bool cropped = false;
};

/// Draws in map units (see hex_layout.h), and only what can show inside `clip`.
void paintMap(QPainter& painter, const Scene& scene, const QRectF& clip, const MapOptions& options = {});
/// The whole map; or, of a numbered one, the part where the armies stand.
QRectF fieldOf(const Scene& scene);
/// With a little of the ground around them.
QRectF areaOf(const std::vector<Hex>& hexes);
/// The whole map, as large as fits in the middle of `box`. mapBounds() gives its proportions.
void paintMapIn(QPainter& painter, const QRectF& box, const Scene& scene, const MapOptions& options = {});

/// The pieces of those hexes alone, in map units.
void paintPiecesIn(QPainter& painter, const Scene& scene, std::set<Hex> hexes);

} // namespace acies::paint
