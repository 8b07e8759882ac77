#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

namespace acies::paint {
namespace {

constexpr QColor earth(0x9a, 0x6f, 0x3e);

bool isWall(std::string_view kind) {
    return kind == "wall" || kind == "fortwall";
}

/// A bank with its stakes pointing out.
void paintPalisade(QPainter& painter, Directions sides) {
    static const QPainterPath bank = outline("M36 -20.8 L43 -24.8 L43 24.8 L36 20.8 Z");
    static const QPainterPath stakes = outline("M42 -24 L51 -19.2 L42 -14.4 L51 -9.6 L42 -4.8 L51 0 L42 4.8 "
                                               "L51 9.6 L42 14.4 L51 19.2 L42 24 Z");
    for (const Direction side : allDirections) {
        if (!sides.has(side))
            continue;
        const Placed placed(painter);
        painter.rotate(-60 * static_cast<int>(side));
        painter.fillPath(stakes, ink::sepia.darker(125));
        painter.setPen(roundPen(ink::sepia, 1.2));
        painter.setBrush(earth);
        painter.drawPath(bank);
    }
}

void paintTents(QPainter& painter) {
    static const QPainterPath tent = outline("M-14 10 L0 -12 L14 10 Z");
    static const QPainterPath door = outline("M-4 10 L0 -2 L4 10 Z");
    for (const QPointF spot : {QPointF(0, -15), QPointF(-16, 9), QPointF(16, 9)}) {
        painter.setPen(roundPen(ink::sepia, 1.6));
        painter.setBrush(ink::ivory);
        painter.drawPath(tent.translated(spot));
        painter.fillPath(door.translated(spot), ink::sepia);
    }
}

void paintTower(QPainter& painter) {
    static const QPainterPath tower =
        outline("M-19 26 L-16 -12 L-22 -16 L-22 -30 L-13 -30 L-13 -23 L-5 -23 L-5 -30 L5 -30 L5 -23 L13 -23 "
                "L13 -30 L22 -30 L22 -16 L16 -12 L19 26 Z");
    static const QPainterPath openings = outline("M-6 26 L-6 14 Q0 5 6 14 L6 26 Z M-2 -10 L2 -10 L2 0 L-2 0 Z");
    painter.setPen(roundPen(ink::black, 1.8));
    painter.setBrush(QColor(0xcf, 0xc8, 0xba));
    painter.drawPath(tower);
    painter.fillPath(openings, ink::black);
}

void paintWalls(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    struct Stretch {
        Hex hex;
        QPainterPath path;
        bool fortified;
    };
    std::vector<Stretch> stretches;
    for (const Hex hex : hexes) {
        if (!isWall(scene.drawnKind(hex)))
            continue;
        const Course course = courseThrough(scene, hex, isWall);
        const QPainterPath path = course.joined.empty() ? outline("M-46 0 L46 0") : course.path;
        stretches.push_back({hex, path.translated(centreOf(hex)), scene.drawnKind(hex) == "fortwall"});
    }
    constexpr qreal battlements = 34;
    QPen merlons(ink::black.lighter(190), battlements, Qt::SolidLine, Qt::FlatCap);
    merlons.setDashPattern({7 / battlements, 5.5 / battlements});
    for (const Stretch& stretch : stretches) {
        painter.strokePath(stretch.path, merlons);
        painter.strokePath(stretch.path, QPen(merlons.color(), 24, Qt::SolidLine, Qt::FlatCap));
    }
    for (const Stretch& stretch : stretches) {
        const QColor stone = stretch.fortified ? QColor(0x86, 0x7f, 0x74) : QColor(0xc6, 0xbf, 0xb0);
        painter.strokePath(stretch.path, QPen(stone, 18, Qt::SolidLine, Qt::FlatCap));
    }
    for (const Stretch& stretch : stretches) {
        const Placed placed(painter, centreOf(stretch.hex));
        if (stretch.fortified)
            paintTower(painter);
    }
}

} // namespace

void paintWorks(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    paintWalls(painter, scene, hexes);
    for (const Hex hex : hexes) {
        const std::string_view kind = scene.drawnKind(hex);
        if (kind != "rampart" && kind != "camp")
            continue;
        const Placed placed(painter, centreOf(hex));
        if (kind == "camp")
            paintTents(painter);
        paintPalisade(painter,
                      kind == "camp" ? Directions::all() : protectedSides(scene.board, hex, scene.map.at(hex)));
    }
}

} // namespace acies::paint
