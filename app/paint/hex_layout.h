// Where hexes lie on the drawn map. Map units are the same on screen and on paper: a hex is 100 across.
#pragma once

#include "model/hex/board.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <numbers>

namespace acies::paint {

inline constexpr qreal hexWidth = 100;
/// From a hex's centre to a corner.
inline constexpr qreal hexRadius = hexWidth / std::numbers::sqrt3;
inline constexpr qreal rowHeight = 1.5 * hexRadius;

/// The centre of A1 is the origin, and y grows down the page.
QPointF centreOf(Hex hex);
/// The hex that holds a point, whether or not it is on the board.
Hex hexAt(const Board& board, QPointF point);

/// From a hex's centre: the middle of a side, the side itself (anticlockwise), and the whole outline.
QPointF sideMiddle(Direction direction);
QLineF sideLine(Direction direction);
const QPolygonF& hexOutline();

/// The whole map with its frame. The origin is not its corner.
QRectF mapBounds(const Board& board);
/// The part of the map that holds these hexes, with a margin of a few more.
QRectF boundsOf(const Board& board, const std::vector<Hex>& hexes);
/// The board's hexes whose drawing may reach into an area, from the top row down.
std::vector<Hex> hexesNear(const Board& board, const QRectF& area);

} // namespace acies::paint
