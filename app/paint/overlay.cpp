#include "app/paint/overlay.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/pieces.h"

namespace acies::paint {
namespace {

constexpr QColor arrowRed(0xb5, 0x26, 0x1c);
constexpr QColor teal(0x12, 0x78, 0x74);

void paintLight(QPainter& painter, const LitHex& lit) {
    struct Style {
        QColor colour;
        qreal width;
        Qt::PenStyle line;
        int wash;
    };
    static constexpr std::array<Style, 6> styles{{{ink::sepia, 3, Qt::SolidLine, 14},
                                                  {teal, 7.5, Qt::SolidLine, 0},
                                                  {teal, 4, Qt::DashLine, 40},
                                                  {arrowRed, 6, Qt::SolidLine, 26},
                                                  {arrowRed, 5, Qt::DotLine, 56},
                                                  {ink::black, 6, Qt::DashDotLine, 0}}};
    const Style& style = styles[indexOf(lit.light)];
    const Placed placed(painter, centreOf(lit.hex), 0.96);
    painter.setPen(QPen(style.colour, style.width, style.line, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(faded(style.colour, style.wash));
    painter.drawPolygon(hexOutline());
}

void paintAspect(QPainter& painter, const Aspect& aspect) {
    const Upright upright(painter, centreOf(aspect.hex));
    const Placed placed(painter, centreOf(aspect.hex), 0.92);
    painter.setPen(aspect.controlled ? roundPen(teal, 4) : QPen(faded(ink::sepia, 150), 2.5, Qt::DotLine));
    painter.setBrush(faded(aspect.controlled ? teal : ink::sepia, aspect.controlled ? 50 : 22));
    painter.drawPolygon(hexOutline());
    // Nine pixels high, if the hex has room for that.
    const int size = std::clamp(qRound(9 / std::abs(painter.deviceTransform().m11())), 16, 26);
    const qreal width = std::min(letteredWidth(aspect.text, size) + 8, 1.1 * hexWidth);
    const QRectF label(-width / 2, 44 - size, width, size + 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(aspect.controlled ? teal : ink::sepia);
    painter.drawRoundedRect(label, 5, 5);
    letter(painter, label.adjusted(3, 0, -3, 0), aspect.text, size, ink::ivory);
}

void paintArrow(QPainter& painter, const Arrow& arrow) {
    if (arrow.path.size() < 2)
        return;
    QPolygonF points;
    for (const Hex hex : arrow.path)
        points.append(centreOf(hex));
    // It stops short at both ends, so that the blocks can still be read.
    const auto shortened = [](QPointF end, QPointF toward, qreal by) {
        QLineF line(end, toward);
        line.setLength(by);
        return line.p2();
    };
    const QPointF beforeLast = points[points.size() - 2];
    const qreal angle = QLineF(beforeLast, points.last()).angle();
    points.first() = shortened(points[0], points[1], 26);
    points.last() = shortened(points.last(), beforeLast, 44);
    QPainterPath shaft;
    shaft.addPolygon(points);
    const QPainterPath head = QTransform::fromTranslate(points.last().x(), points.last().y())
                                  .rotate(-angle)
                                  .map(outline("M-2 -14 L22 0 L-2 14 Z"));

    const bool hostile = arrow.kind == Arrow::Kind::Attack || arrow.kind == Arrow::Kind::Fire;
    const bool thin = arrow.kind == Arrow::Kind::Way || arrow.kind == Arrow::Kind::Sight;
    QPen pen = roundPen(hostile                                                             ? arrowRed
                        : arrow.kind == Arrow::Kind::Move || arrow.kind == Arrow::Kind::Way ? teal
                                                                                            : ink::black,
                        thin ? 4 : 8);
    if (arrow.kind == Arrow::Kind::Fire || arrow.kind == Arrow::Kind::Retreat)
        pen.setDashPattern({0.8, 1.6});
    painter.strokePath(shaft, roundPen(ink::ivory, thin ? 7 : 13));
    painter.strokePath(head, roundPen(ink::ivory, 5));
    painter.strokePath(shaft, pen);
    painter.fillPath(head, pen.color());
}

void paintBadge(QPainter& painter, const Badge& badge) {
    constexpr int size = 22;
    const qreal width = std::clamp(letteredWidth(badge.text, size) + 12, 30.0, 2.5 * hexWidth);
    const QRectF box(-width / 2, -15, width, 30);
    const Upright upright(painter, centreOf(badge.hex));
    // It stays legible on a map that is seen whole.
    const qreal growth = std::max(1.0, 0.5 / std::abs(painter.deviceTransform().m11()));
    const Placed placed(painter, centreOf(badge.hex) + QPointF(0, -27 - 15 * growth), growth);
    painter.setPen(QPen(ink::ivory, 2));
    painter.setBrush(badge.isWarning ? arrowRed : teal);
    painter.drawRoundedRect(box, 15, 15);
    letter(painter, box.adjusted(4, 0, -4, 0), badge.text, size, ink::ivory);
}

/// A piece off its hex, with its centre at the painter's origin.
void paintLoosePiece(QPainter& painter, const ScenePiece& piece) {
    const Placed placed(painter);
    paintPiece(painter, piece);
    if (piece.isLeader() && !piece.name.isEmpty())
        paintCaption(painter, piece);
}

} // namespace

void paintOverlay(QPainter& painter, const Scene& scene, const Overlay& overlay) {
    const Placed whole(painter);
    for (const Aspect& aspect : overlay.aspects)
        paintAspect(painter, aspect);
    std::set<Hex> ringed;
    for (const LitHex& lit : overlay.lit) {
        paintLight(painter, lit);
        ringed.insert(lit.hex);
    }
    // A ring would hide what lies across a hexside: a leader's name, a count of hits, a phalanx's TQ.
    paintPiecesIn(painter, scene, std::move(ringed));
    for (const ScenePiece& ghost : overlay.ghosts) {
        const Upright upright(painter, centreOf(ghost.at));
        const Placed placed(painter, centreOf(ghost.at));
        painter.setOpacity(0.45);
        paintLoosePiece(painter, ghost);
    }
    for (const Arrow& arrow : overlay.arrows)
        paintArrow(painter, arrow);
    // An arrow would cross out a leader's name.
    for (const ScenePiece& piece : scene.pieces) {
        if (!piece.isLeader() || std::ranges::none_of(overlay.arrows, [&piece](const Arrow& arrow) {
                return holds(arrow.path, piece.at);
            }))
            continue;
        const Upright upright(painter, centreOf(piece.at));
        const Placed placed(painter, centreOf(piece.at));
        paintCaption(painter, piece);
    }
    for (const Badge& badge : overlay.badges)
        paintBadge(painter, badge);
}

} // namespace acies::paint
