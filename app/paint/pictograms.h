// The figures on blocks and dice, each drawn in a square of 100.
#pragma once

#include "app/paint/pen_work.h"
#include "model/ancients/pieces/units.h"

namespace acies::paint {

/// Any word that is no symbol gives a leader's helmet.
void paintFigure(QPainter& painter, const QRectF& box, std::string_view symbol, const Livery& livery);

/// A green circle, blue triangle or red square, or the helmet, flag or sword.
void paintSymbol(QPainter& painter, const QRectF& box, Face face, bool bordered = false);

} // namespace acies::paint
