// A numbered map's roads and streams.
#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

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

} // namespace acies::paint
