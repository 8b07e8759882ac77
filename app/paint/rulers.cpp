#include "app/paint/rulers.h"

#include "app/paint/hex_layout.h"
#include "app/paint/pen_work.h"

#include <QPainter>

namespace acies::paint {

void paintRulers(QPainter& painter, const Board& board, const QTransform& mapToView, const QRectF& view) {
    const qreal scale = std::abs(mapToView.m11());
    if (!board.isNumbered() || scale >= 0.45)
        return;
    const QRectF shown = view.intersected(mapToView.mapRect(mapBounds(board)));
    const QRectF top(shown.left(), shown.top(), shown.width(), 14);
    const QRectF left(shown.left(), top.bottom(), 32, shown.height() - top.height());
    for (const QRectF& strip : {top, left})
        painter.fillRect(strip, faded(ink::ivory, 215));
    const int step = qCeil(15 / (scale * rowHeight));
    for (const Hex hex : board.hexes()) {
        const bool beginsRow = !board.contains({hex.x - 2, hex.y});
        if (hex.y != 0 && !beginsRow)
            continue;
        const QPointF at = mapToView.map(centreOf(hex));
        const QString name = QString::fromStdString(board.name(hex));
        if (hex.y == 0 && name.right(2).toInt() % step == 0 && at.x() > left.right() && at.x() < shown.right())
            letter(painter, {at.x() - 10, top.top(), 20, top.height()}, name.right(2), 10, ink::sepia);
        if (beginsRow && name.left(2).toInt() % step == 0 && at.y() > top.bottom() + 5 &&
            at.y() < shown.bottom())
            letter(painter, {left.left(), at.y() - 6, left.width(), 12}, name.left(2) + "xx", 10, ink::sepia);
    }
}

} // namespace acies::paint
