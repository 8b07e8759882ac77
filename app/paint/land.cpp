#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

namespace acies::paint {
namespace {

constexpr QColor hillTint(0xcc, 0xb0, 0x84);
constexpr QColor hachure(0x83, 0x60, 0x36);

std::optional<QColor> tintOf(std::string_view kind) {
    static constexpr std::pair<std::string_view, QColor> tints[]{
        {"forest", {0xa9, 0xbd, 0x7f}},  {"woods", {0xa9, 0xbd, 0x7f}},   {"village", {0xe2, 0xc9, 0xa2}},
        {"broken", {0xd8, 0xcb, 0xb2}},  {"marsh", {0xc3, 0xd4, 0xb6}},   {"steep", {0xae, 0x94, 0x72}},
        {"camp", {0xe2, 0xc9, 0xa2}},    {"rampart", {0xe8, 0xd9, 0xb4}}, {"river", {0xd9, 0xe0, 0xcb}},
        {"ford", {0xe2, 0xe5, 0xcd}},    {"bridge", {0xd9, 0xe0, 0xcb}},  {"wall", {0xe2, 0xd9, 0xc6}},
        {"fortwall", {0xc9, 0xc0, 0xb0}}};
    for (const auto& [id, tint] : tints)
        if (id == kind)
            return tint;
    return std::nullopt;
}

/// Slope strokes round the rim, where they still show with a block in the hex.
const QPainterPath& hachures() {
    static const QPainterPath path = [] {
        constexpr int strokes = 48;
        QPainterPath made;
        for (int stroke = 0; stroke < strokes; ++stroke) {
            const qreal angle = 360.0 * stroke / strokes;
            const qreal outer = stroke % 2 == 0 ? 48 : 45;
            constexpr qreal inner = 38;
            made.moveTo(QLineF::fromPolar(inner, angle - 1.7).p2());
            made.lineTo(QLineF::fromPolar(outer, angle).p2());
            made.lineTo(QLineF::fromPolar(inner, angle + 1.7).p2());
            made.closeSubpath();
        }
        return made;
    }();
    return path;
}

void paintHill(QPainter& painter, const std::optional<QColor>& top, bool bare) {
    static const QPainterPath far = outline("M-8 8 Q10 -34 30 8");
    static const QPainterPath near = outline("M-30 15 Q-10 -32 14 15");
    static const QPainterPath shading = outline("M-3 -2 L-6 6 M2 4 L-1 11 M6 9 L4 14 M17 -6 L15 0 M22 0 L20 6");
    painter.setBrush(hillTint);
    painter.drawPolygon(hexOutline());
    painter.setPen(QPen(hachure, 1.2));
    painter.setBrush(top.value_or(QColor(0xe0, 0xcb, 0xa0)));
    painter.drawEllipse(QPointF(), 38, 38);
    painter.fillPath(hachures(), hachure);
    if (!bare)
        return;
    painter.setPen(roundPen(hachure, 2.2));
    painter.setBrush(hillTint);
    painter.drawPath(far);
    painter.drawPath(near);
    painter.strokePath(shading, roundPen(hachure, 1.4));
}

/// On a page that shows a whole numbered map, a few large signs read better than many, and keep the file small.
bool isSketch(const QPainter& painter) {
    return leastLettering(painter) > 36;
}

void paintTrees(QPainter& painter) {
    static const QPainterPath crown =
        outline("M-9 5 C-17 3 -15 -8 -8 -8 C-7 -17 7 -17 8 -8 C15 -8 17 3 9 5 C5 9 -5 9 -9 5 Z");
    static constexpr QPointF spots[]{{-19, -28}, {19, -29}, {0, -17}, {-35, -10}, {35, -10}, {-17, 4},
                                     {16, 3},    {-34, 17}, {34, 17}, {-13, 29},  {12, 33}};
    if (isSketch(painter)) {
        const Placed placed(painter, {0, 4}, 2.3);
        painter.setPen(QPen(QColor(0x2f, 0x4d, 0x28), 1.4));
        painter.setBrush(QColor(0x53, 0x7d, 0x40));
        return painter.drawPath(crown);
    }
    int count = 0;
    for (const QPointF spot : spots) {
        painter.setPen(roundPen(ink::sepia, 3));
        painter.drawLine(spot, spot + QPointF(0, 13));
        painter.setPen(QPen(QColor(0x2f, 0x4d, 0x28), 1.4));
        painter.setBrush(count++ % 3 == 0 ? QColor(0x6c, 0x93, 0x4c) : QColor(0x53, 0x7d, 0x40));
        painter.drawPath(crown.translated(spot));
    }
}

void paintRocks(QPainter& painter) {
    static const QPainterPath rock = outline("M-10 6 L-8 -3 L-1 -8 L7 -4 L11 6 Z");
    static const QPainterPath shade = outline("M-1 -8 L7 -4 L11 6 L2 6 Z");
    static constexpr std::pair<QPointF, qreal> rocks[]{{{-20, -28}, 0.8}, {{20, -27}, 1},   {{-39, -8}, 0.8},
                                                       {{-6, -9}, 1.4},   {{40, -4}, 0.7},  {{18, 10}, 1.1},
                                                       {{-22, 14}, 1},    {{-40, 21}, 0.6}, {{39, 22}, 0.7},
                                                       {{-3, 38}, 1.1},   {{15, 34}, 0.5}};
    static constexpr std::pair<QPointF, qreal> boulders[]{{{-14, -14}, 2}, {{14, 18}, 2}};
    using Rocks = std::span<const std::pair<QPointF, qreal>>;
    for (const auto& [spot, size] : isSketch(painter) ? Rocks(boulders) : Rocks(rocks)) {
        const Placed placed(painter, spot, size);
        painter.fillPath(rock, QColor(0xb9, 0xb0, 0xa0));
        painter.fillPath(shade, QColor(0x86, 0x7c, 0x6c));
        painter.strokePath(rock, roundPen(ink::sepia, 1.4 / size));
    }
}

void paintReeds(QPainter& painter) {
    static const QPainterPath tuft = outline("M0 0 L0 -15 M-3 0 Q-4 -8 -8 -12 M3 0 Q4 -8 8 -12");
    static const QPainterPath pool = outline("M-10 2 L10 2 M-5 6.5 L6 6.5");
    static constexpr QPointF spots[]{{-17, -22}, {18, -24}, {-38, -3}, {0, 0},
                                     {38, -3},   {-24, 22}, {25, 22},  {0, 42}};
    for (const QPointF spot : spots) {
        painter.strokePath(pool.translated(spot), roundPen({0x4f, 0x8b, 0xae}, 2.4));
        painter.strokePath(tuft.translated(spot), roundPen({0x41, 0x5c, 0x2c}, 1.9));
    }
}

void paintHouses(QPainter& painter) {
    static const QPainterPath walls = outline("M-12 -2 L12 -2 L12 11 L-12 11 Z");
    static const QPainterPath roof = outline("M-16 -2 L-8 -13 L8 -13 L16 -2 Z");
    for (const QPointF spot : {QPointF(-19, -14), QPointF(20, -9), QPointF(-2, 21)}) {
        painter.fillPath(walls.translated(spot), ink::ivory);
        painter.fillPath(roof.translated(spot), QColor(0xb5, 0x55, 0x32));
        painter.strokePath((walls + roof).translated(spot), roundPen(ink::sepia, 1.4));
    }
}

void paintPeaks(QPainter& painter) {
    static const QPainterPath peak = outline("M-25 18 L-12 -4 L-8 -2 L0 -22 L10 -2 L14 -4 L25 18 Z");
    static const QPainterPath shade = outline("M0 -22 L10 -2 L14 -4 L25 18 L4 18 L-1 6 L3 -4 Z");
    for (const QPointF spot : {QPointF(2, -14), QPointF(-22, 6), QPointF(22, 9), QPointF(-2, 22)}) {
        painter.fillPath(peak.translated(spot), QColor(0xe0, 0xd0, 0xb2));
        painter.fillPath(shade.translated(spot), QColor(0x73, 0x5b, 0x40));
        painter.strokePath(peak.translated(spot), roundPen(ink::black, 1.4));
    }
}

} // namespace

void paintRelief(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    QList<QLineF> contours;
    for (const Hex hex : hexes) {
        const Ground& ground = scene.map.at(hex);
        if (ground == Ground{})
            continue;
        const Upright upright(painter, centreOf(hex));
        const Placed placed(painter, centreOf(hex));
        const std::string_view kind = scene.drawnKind(hex);
        const std::optional<QColor> tint = tintOf(kind);
        painter.setPen(Qt::NoPen);
        if (ground.hill || kind == "hill") {
            paintHill(painter, tint, !tint);
        } else if (tint) {
            painter.setBrush(*tint);
            painter.drawPolygon(hexOutline());
        }
        if (ground.level > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xa8, 0x6c, 0x20, std::min(16 + 30 * ground.level, 170)));
            painter.drawPolygon(hexOutline());
        }
        for (const Direction way : allDirections)
            if (const Hex next = neighbour(hex, way);
                scene.board.contains(next) && scene.map.at(next).level < ground.level)
                contours.append(sideLine(way).translated(centreOf(hex)));
    }
    painter.setPen(roundPen(hachure, 4));
    painter.drawLines(contours);
}

void paintCover(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    for (const Hex hex : hexes) {
        const std::string_view kind = scene.drawnKind(hex);
        if (kind.empty())
            continue;
        const Upright upright(painter, centreOf(hex));
        const Placed placed(painter, centreOf(hex), scene.map.at(hex).hill ? 0.74 : 1);
        if (kind == "forest" || kind == "woods")
            paintTrees(painter);
        else if (kind == "village")
            paintHouses(painter);
        else if (kind == "broken")
            paintRocks(painter);
        else if (kind == "marsh")
            paintReeds(painter);
        else if (kind == "steep")
            paintPeaks(painter);
    }
}

} // namespace acies::paint
