#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

namespace acies::paint {
namespace {

constexpr QColor deep(0x6f, 0xa5, 0xc4);
constexpr QColor shallow(0xb4, 0xd6, 0xe0);
constexpr QColor bank(0x3f, 0x6f, 0x8e);
constexpr QColor sand(0xe6, 0xd0, 0x96);
constexpr qreal riverWidth = 40;

bool isStream(std::string_view kind) {
    return kind == "river" || kind == "ford" || kind == "bridge";
}

bool isWater(std::string_view kind) {
    return isStream(kind) || kind == "sea";
}

/// The sea covers the margin beside it, so that a coast runs off the map.
bool underSea(const Scene& scene, Hex hex) {
    const auto isSea = [&scene](Hex at) { return scene.board.contains(at) && scene.drawnKind(at) == "sea"; };
    if (scene.board.contains(hex))
        return isSea(hex);
    return std::ranges::any_of(allDirections, [&](Direction way) { return isSea(neighbour(hex, way)); });
}

void paintSeas(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    static const QPainterPath waves = outline("M-30 -16 Q-24 -23 -18 -16 Q-12 -9 -6 -16 Q0 -23 6 -16 "
                                              "M-4 4 Q2 -3 8 4 Q14 11 20 4 Q26 -3 32 4 "
                                              "M-28 24 Q-22 17 -16 24 Q-10 31 -4 24 Q2 17 8 24");
    Hexes flooded;
    for (const Hex hex : hexes) {
        if (scene.drawnKind(hex) != "sea")
            continue;
        flooded.push_back(hex);
        for (const Direction way : allDirections)
            if (!scene.board.contains(neighbour(hex, way)))
                flooded.push_back(neighbour(hex, way));
    }
    std::vector<QPainterPath> shores;
    for (const Hex hex : flooded) {
        for (const Direction way : allDirections) {
            if (underSea(scene, neighbour(hex, way)))
                continue;
            const QLineF side = sideLine(way).translated(centreOf(hex));
            const QPointF out = sideMiddle(way) * 0.2;
            shores.emplace_back(side.p1()).cubicTo(side.pointAt(0.35) + out, side.pointAt(0.65) - out,
                                                   side.p2());
        }
    }
    for (const auto& [colour, width] : {std::pair{sand, 22.0}, {bank, 11.0}})
        for (const QPainterPath& shore : shores)
            painter.strokePath(shore, roundPen(colour, width));
    painter.setPen(QPen(deep, 1.5));
    painter.setBrush(deep);
    for (const Hex hex : flooded)
        painter.drawPolygon(hexOutline().translated(centreOf(hex)));
    for (const QPainterPath& shore : shores)
        painter.strokePath(shore, roundPen(deep.lighter(118), 7.5));
    for (const Hex hex : flooded)
        if (scene.board.contains(hex))
            painter.strokePath(waves.translated(centreOf(hex)), roundPen(shallow.lighter(108), 2));
}

/// Draws in a frame whose x runs downstream from the middle of the hex's course.
void paintCrossing(QPainter& painter, const QPainterPath& course, std::string_view kind) {
    static const QPainterPath ripples =
        outline("M-16 -7 Q-8 -11 0 -7 Q6 -4 12 -7 M-10 7 Q-2 3 6 7 Q12 10 18 7");
    static const QPainterPath stones =
        outline("O -2 -14 5 3.6 O 3 -5 5.4 3.6 O -3 4.5 5 3.6 O 2 14 5.4 3.6 O -24 -4 2.6 2 O 24 5 2.6 2 "
                "O -17 9 2 1.6 O 18 -9 2 1.6");
    static const QPainterPath deck = outline("M-20 -38 Q-12 0 -20 38 L20 38 Q12 0 20 -38 Z");
    static const QPainterPath parapets = outline("M-20 -38 Q-12 0 -20 38 M20 38 Q12 0 20 -38");
    const QList<QPolygonF> strands = course.toSubpathPolygons();
    QPainterPath strand;
    strand.addPolygon(strands.last());
    const Placed placed(painter, strand.pointAtPercent(0.5));
    painter.rotate(-strand.angleAtPercent(0.5));
    if (kind == "river") {
        painter.strokePath(ripples, roundPen(shallow, 2));
    } else if (kind == "ford") {
        painter.setPen(QPen(ink::sepia, 1.2));
        painter.setBrush(sand);
        painter.drawPath(stones);
    } else {
        painter.fillPath(deck, QColor(0xd9, 0xbd, 0x8a));
        painter.setPen(QPen(faded(ink::sepia, 150), 1.2));
        for (int y = -30; y <= 30; y += 10)
            painter.drawLine(-16, y, 16, y);
        painter.strokePath(parapets, roundPen(ink::sepia, 5));
    }
}

} // namespace

void paintWater(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    struct Stream {
        Hex hex;
        Course course;
    };
    std::vector<Stream> streams;
    for (const Hex hex : hexes)
        if (isStream(scene.drawnKind(hex)))
            streams.push_back({hex, courseThrough(scene, hex, isWater)});
    const auto stroke = [&painter](const Stream& stream, const QPen& pen) {
        painter.strokePath(stream.course.path.translated(centreOf(stream.hex)), pen);
    };
    for (const Stream& stream : streams)
        stroke(stream, roundPen(sand, riverWidth + 13));
    for (const Stream& stream : streams)
        stroke(stream, roundPen(bank, riverWidth + 4));
    paintSeas(painter, scene, hexes);
    // The second coat is cut square, so that deep and shallow water meet at the side of a hex.
    for (const Stream& stream : streams)
        stroke(stream, roundPen(scene.drawnKind(stream.hex) == "ford" ? shallow : deep, riverWidth));
    for (const Stream& stream : streams) {
        const QColor& colour = scene.drawnKind(stream.hex) == "ford" ? shallow : deep;
        stroke(stream, QPen(colour, riverWidth, Qt::SolidLine, Qt::FlatCap));
    }
    for (const Stream& stream : streams) {
        const Placed placed(painter, centreOf(stream.hex));
        paintCrossing(painter, stream.course.path, scene.drawnKind(stream.hex));
    }
}

} // namespace acies::paint
