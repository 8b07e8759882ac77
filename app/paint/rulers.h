// The numbers of a numbered map's columns and rows along the edges of a view, for when its hexes are too small
// for their own.
#pragma once

#include "model/hex/board.h"

#include <QTransform>

class QPainter;

namespace acies::paint {

/// The painter is in the view's pixels.
void paintRulers(QPainter& painter, const Board& board, const QTransform& mapToView, const QRectF& view);

} // namespace acies::paint
