// The one painter for the screen, PDF, PNG and SVG. It draws vectors only, and leaves the painter as it was.
#pragma once

#include "app/paint/scene.h"

#include <QRectF>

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
/// The whole map, as large as fits in the middle of `box`. mapBounds() gives its proportions.
void paintMapIn(QPainter& painter, const QRectF& box, const Scene& scene, const MapOptions& options = {});

/// Single things for palettes and keys, each fitted into the middle of `box`.
void paintPieceIcon(QPainter& painter, const QRectF& box, const ScenePiece& piece);
/// At the type's full strength; UnitType::Leader gives a leader's disc.
void paintUnitIcon(QPainter& painter, const QRectF& box, ancients::UnitType type, int side);
/// The same by a type's id in either system; any other word gives a leader.
void paintTypeIcon(QPainter& painter, const QRectF& box, std::string_view type, int side);
/// One hex of a kind of the system's, "hill" included, or of plain ground for any other word.
void paintTerrainIcon(QPainter& painter, const QRectF& box, std::string_view kind, int level = 0);
void paintDie(QPainter& painter, const QRectF& box, Face face);

} // namespace acies::paint
