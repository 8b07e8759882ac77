// The figures on blocks and dice, each drawn in a square of 100.
#pragma once

#include "app/paint/pen_work.h"
#include "model/ancients/pieces/units.h"

namespace acies::paint {

/// A leader's figure is a helmet.
void paintFigure(QPainter& painter, const QRectF& box, ancients::UnitType type, const Livery& livery);

/// A green circle, blue triangle or red square, or the helmet, flag or sword.
void paintSymbol(QPainter& painter, const QRectF& box, Face face, bool bordered = false);

} // namespace acies::paint
