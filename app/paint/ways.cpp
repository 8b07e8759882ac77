// What a numbered map has besides its hexes: roads, streams, retreat edges and a compass.
#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

#include <QCoreApplication>

namespace acies::paint {

void paintWays(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    std::array<QList<QLineF>, roadIds.size()> roads;
    QList<QLineF> streams;
    for (const Hex hex : hexes) {
        const Ground& ground = scene.map.at(hex);
        if (ground.road != Road::None)
            roads[indexOf(ground.road)].append({centreOf(hex), centreOf(hex) + QPointF(1, 0)});
        for (const Direction way : allDirections) {
            if (ground.streams.has(way))
                streams.append(sideLine(way).translated(centreOf(hex)));
            if (ground.road != Road::None && scene.map.at(neighbour(hex, way)).road != Road::None)
                roads[indexOf(ground.road)].append({centreOf(hex), centreOf(hex) + sideMiddle(way)});
        }
    }
    const auto stroke = [&painter](const QList<QLineF>& lines, const QColor& colour, qreal width) {
        painter.setPen(roundPen(colour, width));
        painter.drawLines(lines);
    };
    stroke(streams, {0x3f, 0x6f, 0x8e}, 13);
    stroke(streams, {0x8f, 0xc0, 0xda}, 8);
    stroke(roads[indexOf(Road::Dirt)], {0xb8, 0x94, 0x5c}, 11);
    stroke(roads[indexOf(Road::Roman)], {0x7d, 0x73, 0x66}, 20);
    stroke(roads[indexOf(Road::Roman)], {0xdc, 0xd5, 0xc8}, 13);
}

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
