#include "app/paint/map_painter.h"

#include "app/paint/counters.h"
#include "app/paint/hex_layout.h"
#include "app/paint/lettering.h"
#include "app/paint/pieces.h"
#include "app/paint/terrain.h"

#include <set>

namespace acies::paint {
namespace {

/// The board is a rectangle of paper, darker where a hex is missing along its edge.
void paintPaper(QPainter& painter, const Board& board, const Hexes& hexes, const QRectF& shown) {
    painter.fillRect(shown, ink::paper);
    painter.setPen(QPen(ink::margin, 1));
    painter.setBrush(ink::margin);
    for (const Hex hex : hexes) {
        for (const Direction way : allDirections) {
            const Hex next = neighbour(hex, way);
            if (board.contains(next))
                continue;
            const Placed placed(painter, centreOf(next));
            painter.drawPolygon(hexOutline());
            for (const Direction onward : allDirections)
                if (!board.contains(neighbour(next, onward)))
                    painter.drawPolygon(hexOutline().translated(2 * sideMiddle(onward)));
        }
    }
}

void paintGrid(QPainter& painter, const Board& board, const Hexes& hexes) {
    QList<QLineF> sides;
    for (const Hex hex : hexes)
        for (const Direction way : allDirections)
            if (way < Direction::West || !board.contains(neighbour(hex, way)))
                sides.append(sideLine(way).translated(centreOf(hex)));
    painter.setPen(QPen(faded(ink::sepia, 105), 1.3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(sides);

    painter.setPen(QPen(QColor(0x9c, 0x33, 0x24, 170), 3, Qt::DashLine, Qt::FlatCap));
    for (const SectionLine& line : board.sectionLines())
        painter.drawLine(centreOf({line.x, line.firstRow}) + QPointF(0, hexRadius),
                         centreOf({line.x, line.lastRow}) - QPointF(0, hexRadius));
}

Livery zoneColours(const SceneZone& zone) {
    return zone.side
               ? liveryOf(*zone.side)
               : Livery{zone.isObjective ? QColor(0xa0, 0x1e, 0x16) : QColor(0x64, 0x36, 0x7c), ink::ivory};
}

/// An outline only, since a tint would hide the heights under it.
void paintZone(QPainter& painter, const SceneZone& zone, const Hexes& hexes, bool isNumbered) {
    const QColor colour = zoneColours(zone).field;
    const auto inside = [&zone](Hex hex) { return std::ranges::binary_search(zone.hexes, hex); };
    QList<QLineF> border;
    for (const Hex hex : hexes) {
        if (!inside(hex))
            continue;
        for (const Direction way : allDirections)
            if (!inside(neighbour(hex, way)))
                border.append(sideLine(way).translated(centreOf(hex) - sideMiddle(way) * 0.06));
    }
    QPen pen = roundPen(zone.side == 1 ? colour.darker(135) : colour,
                        std::max(isNumbered ? 7 : 3.4, leastLettering(painter) / 5));
    // Dashes along hexsides would pass for the marks of counters' facing.
    pen.setDashPattern({zone.side && !isNumbered ? 2.2 : 0.1, 2});
    painter.setPen(pen);
    painter.drawLines(border);
}

/// Each caption takes the foot of a hex of its zone, an empty one if it can.
void paintZoneCaptions(QPainter& painter, const Scene& scene) {
    std::set<Hex> taken;
    for (const ScenePiece& piece : scene.pieces)
        taken.insert(piece.at);
    for (const SceneZone& zone : scene.zones) {
        if (zone.hexes.empty())
            continue;
        if (scene.board.isNumbered()) {
            // The zone is large, so its caption is too, and stands at the end of its foremost column.
            const Hex foremost = scene.retreats[zone.side.value_or(0)].second == Edge::Bottom
                                     ? *std::ranges::find(zone.hexes, zone.hexes.back().y, &Hex::y)
                                     : zone.hexes.front();
            QPointF centre =
                centreOf(foremost) + QPointF((leastLettering(painter) > 0 ? 1.5 : 2.7) * hexWidth, 0);
            if (leastLettering(painter) > 0)
                centre.setX(std::max(centre.x(), painter.clipBoundingRect().left() + 0.7 * hexWidth));
            const Upright upright(painter, centre);
            const Placed placed(painter, centre, 2.4);
            paintLabel(painter, {}, zone.caption, zoneColours(zone), 1.6 * hexWidth);
            continue;
        }
        const auto free = std::ranges::find_if(zone.hexes, [&taken](Hex hex) { return !taken.contains(hex); });
        const Hex hex = free == zone.hexes.end() ? zone.hexes.front() : *free;
        const Upright upright(painter, centreOf(hex));
        paintLabel(painter,
                   centreOf(hex) + QPointF(0, free == zone.hexes.end()      ? 38
                                              : leastLettering(painter) > 0 ? 3
                                                                            : 18),
                   zone.caption, zoneColours(zone), 0.94 * hexWidth);
        taken.insert(hex);
    }
}

void paintPieces(QPainter& painter, const std::vector<ScenePiece>& pieces, const QRectF& shown) {
    const QRectF near = shown.adjusted(-hexWidth, -hexWidth, hexWidth, hexWidth);
    std::set<Hex> held;
    std::vector<const ScenePiece*> leaders;
    std::vector<const ScenePiece*> objects;
    for (const ScenePiece& piece : pieces) {
        if (!near.contains(centreOf(piece.at)))
            continue;
        if (piece.isLeader() || piece.look.isObject) {
            (piece.isLeader() ? leaders : objects).push_back(&piece);
            continue;
        }
        // A second unit in a hex is a fault in the draft, and must not hide the first.
        const bool alone = held.insert(piece.at).second;
        if (!shown.intersects(areaAround(piece.at, 0.6)))
            continue;
        const Upright upright(painter, centreOf(piece.at));
        const Placed placed(painter, centreOf(piece.at) + (alone ? QPointF() : QPointF(9, 9)));
        paintPiece(painter, piece);
    }
    std::map<Hex, int> captions;
    for (const ScenePiece* leader : leaders) {
        const Upright upright(painter, centreOf(leader->at));
        const Placed placed(painter, centreOf(leader->at));
        if (held.insert(leader->at).second)
            paintPiece(painter, *leader);
        paintCaption(painter, *leader, captions[leader->at]++);
    }
    for (const ScenePiece* object : objects) {
        const Upright upright(painter, centreOf(object->at));
        // It makes way for a piece that stands in its hex.
        const bool shares = held.contains(object->at);
        const Placed placed(painter, centreOf(object->at) + (shares ? QPointF(-27, 20) : QPointF()),
                            shares ? 0.55 : 1);
        paintPiece(painter, *object);
    }
}

} // namespace

void paintMap(QPainter& painter, const Scene& scene, const QRectF& clip, const MapOptions& options) {
    const QRectF bounds = mapBounds(scene.board);
    const QRectF shown = clip.intersected(bounds);
    if (shown.isEmpty())
        return;
    const Hexes hexes = hexesNear(scene.board, shown);
    const Placed placed(painter);
    painter.setClipRect(shown, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    paintPaper(painter, scene.board, hexes, shown);
    if (!scene.underlay.image.isNull()) {
        const Placed under(painter);
        painter.setTransform(scene.underlay.toMap, true);
        painter.setOpacity(0.7);
        painter.drawImage(0, 0, scene.underlay.image);
    }
    paintGround(painter, scene, hexes);
    paintGrid(painter, scene.board, hexes);
    painter.setPen(roundPen(ink::sepia, 9));
    for (const auto& [hex, side] : scene.hexsides)
        painter.drawLine(sideLine(side).translated(centreOf(hex)));
    for (const SceneZone& zone : scene.zones)
        paintZone(painter, zone, hexes, scene.board.isNumbered());
    paintLettering(painter, scene, hexes, options.hexNames);
    painter.setPen(QPen(ink::sepia, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bounds.adjusted(2, 2, -2, -2));
    if (scene.board.isNumbered())
        paintBearings(painter, scene);
    paintZoneCaptions(painter, scene);
    paintPlaceNames(painter, scene, hexes);
    paintPieces(painter, scene.pieces, shown);
    paintCounters(painter, scene.counters, shown);
    if (const Hexes cornered = corneredHexes(painter, scene); !cornered.empty())
        paintLettering(painter, scene, cornered, options.hexNames);
    paintRuleMarkers(painter, scene.markers, shown);
}

void paintPiecesIn(QPainter& painter, const Scene& scene, std::set<Hex> hexes) {
    for (const SceneCounter& counter : scene.counters)
        if (counter.second && (hexes.contains(counter.at) || hexes.contains(*counter.second)))
            hexes.insert({counter.at, *counter.second});
    const auto thoseOf = [&hexes](const auto& all) {
        std::decay_t<decltype(all)> found;
        std::ranges::copy_if(all, std::back_inserter(found),
                             [&hexes](const auto& one) { return hexes.contains(one.at); });
        return found;
    };
    const QRectF shown = mapBounds(scene.board);
    const Placed placed(painter);
    paintPieces(painter, thoseOf(scene.pieces), shown);
    paintCounters(painter, thoseOf(scene.counters), shown);
    paintRuleMarkers(painter, thoseOf(scene.markers), shown);
}

QRectF areaOf(const std::vector<Hex>& hexes) {
    QRectF area;
    for (const Hex hex : hexes)
        area |= areaAround(hex, 1.3);
    return area;
}

QRectF fieldOf(const Scene& scene) {
    Hexes hexes;
    std::ranges::transform(scene.counters, std::back_inserter(hexes), &SceneCounter::at);
    return boundsOf(scene.board, hexes);
}

void paintMapIn(QPainter& painter, const QRectF& box, const Scene& scene, const MapOptions& options) {
    const QRectF bounds = options.cropped ? fieldOf(scene) : mapBounds(scene.board);
    const Placed placed(painter, box, bounds);
    paintMap(painter, scene, bounds, options);
}

} // namespace acies::paint
