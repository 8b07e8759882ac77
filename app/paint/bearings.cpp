// A numbered map's retreat edges and compass.
#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

#include <QCoreApplication>

namespace acies::paint {

void paintBearings(QPainter& painter, const Scene& scene) {
    const QRectF bounds = mapBounds(scene.board);
    for (const int side : {0, 1}) {
        const auto& [name, edge] = scene.retreats[side];
        const QString words = QCoreApplication::translate("Map", "Retreat edge: %1").arg(name);
        const qreal y = edge == Edge::Top ? bounds.top() : bounds.bottom();
        const qreal width = std::min(bounds.width(), letteredWidth(words, 60) + 60);
        const QRectF label(bounds.center().x() - width / 2, edge == Edge::Top ? y : y - 84, width, 84);
        painter.fillRect(QRectF(bounds.left(), y - 24, bounds.width(), 48), liveryOf(side).field);
        painter.fillRect(label, liveryOf(side).field);
        const Upright upright(painter, label.center());
        letter(painter, label, words, 60, liveryOf(side).figure);
    }
    const Placed placed(painter, bounds.topRight() + QPointF(-190, 210));
    painter.setPen(QPen(ink::sepia, 5));
    painter.setBrush(faded(ink::ivory, 220));
    painter.drawEllipse(QPointF(), 150, 150);
    // The top of the map is the point of the compass toward which its columns rise.
    const QTransform north = QTransform().rotate(-45.0 * scene.board.shape().compass);
    painter.fillPath(north.map(outline("M0 -70 L34 110 L0 75 L-34 110 Z")), ink::sepia);
    const QPointF tip = north.map(QPointF(0, -105));
    const Upright upright(painter, tip);
    //: North, on a compass.
    letter(painter, QRectF(-40, -40, 80, 80).translated(tip), QCoreApplication::translate("Map", "N"), 66,
           ink::sepia);
}

} // namespace acies::paint
