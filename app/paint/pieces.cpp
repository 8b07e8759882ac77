#include "app/paint/pieces.h"

#include "app/paint/hex_layout.h"
#include "app/paint/pictograms.h"

namespace acies::paint {
namespace {

constexpr QColor shadow(0x30, 0x20, 0x10, 80);
constexpr QColor purple(0x62, 0x32, 0x80);

void paintStrength(QPainter& painter, const ScenePiece& unit, const Livery& livery) {
    letter(painter, {12, -5, 21, 24}, QString::number(unit.blocks), 27, livery.figure);
    const int pips = std::max({unit.blocks, unit.startBlocks, 1});
    const qreal pitch = 63.0 / std::max(pips, 4);
    for (int pip = 0; pip < pips; ++pip) {
        painter.setPen(QPen(livery.figure, 0.9));
        painter.setBrush(pip < unit.blocks ? livery.figure : livery.field);
        painter.drawRect(QRectF(-30 + pip * pitch, 21, pitch - 3, 4));
    }
}

/// Markers stand in a row along the top of the block.
void paintMarkers(QPainter& painter, const ScenePiece& unit) {
    static const QPainterPath star = outline(
        "M0 -8 L2.2 -2.8 L7.6 -2.4 L3.4 1.2 L4.7 6.6 L0 3.6 L-4.7 6.6 L-3.4 1.2 L-7.6 -2.4 L-2.2 -2.8 Z");
    static const QPainterPath pilum = outline("M-6 4.5 L1 -2.5 L-1 -4.5 L6.5 -6.5 L4.5 1 L2.5 -1 L-4.5 6 Z");
    static const QPainterPath tower = outline(
        "M-5 6 L-5 -6 L-2.6 -6 L-2.6 -3 L-1.2 -3 L-1.2 -6 L1.2 -6 L1.2 -3 L2.6 -3 L2.6 -6 L5 -6 L5 6 Z");
    static const QPainterPath tick = outline("M-6.5 0.5 L-4 -2 L-1.5 1 L4.5 -5.5 L7 -3 L-1.5 6 Z");
    QPointF at(-29, -34);
    const auto badge = [&](const QColor& field, const QPainterPath& sign, const QColor& colour) {
        painter.setPen(QPen(ink::black, 1.2));
        painter.setBrush(field);
        painter.drawEllipse(at, 9.5, 9.5);
        painter.fillPath(sign.translated(at), colour);
        const QPointF here = at;
        at.rx() += 18;
        return here;
    };
    if (!unit.tag.isEmpty())
        badge(purple, star, {0xff, 0xdd, 0x70});
    if (!unit.force.isEmpty()) {
        const QPointF here = badge(ink::ivory, {}, ink::black);
        const QString initial = unit.force.left(unit.force.front().isHighSurrogate() ? 2 : 1).toUpper();
        letter(painter, {here - QPointF(7, 7), QSizeF(14, 14)}, initial, 14, ink::black);
    }
    if (unit.markers.has(Marker::Pilum))
        badge(ink::ivory, pilum, ink::black);
    if (unit.markers.has(Marker::PilumSpent)) {
        const QPointF here = badge(ink::margin, pilum, ink::sepia);
        painter.setPen(roundPen({0xc0, 0x2a, 0x20}, 2.2));
        painter.drawLine(here - QPointF(6, 6), here + QPointF(6, 6));
    }
    if (unit.markers.has(Marker::Refuge))
        badge(ink::ivory, tower, ink::black);
    if (unit.markers.has(Marker::Battled))
        badge(ink::sepia, tick, ink::ivory);
}

void paintBody(QPainter& painter, const QRectF& face, qreal rounding, const QColor& field) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow);
    painter.drawRoundedRect(face.translated(2, 3), rounding, rounding);
    painter.setPen(QPen(ink::black, 1.4));
    painter.setBrush(field);
    painter.drawRoundedRect(face, rounding, rounding);
}

} // namespace

void paintPiece(QPainter& painter, const ScenePiece& piece) {
    const Livery livery = liveryOf(piece.side);
    if (piece.isLeader()) {
        paintBody(painter, {-29, -31, 58, 58}, 29, livery.field);
        painter.setPen(QPen(livery.figure, 1.2));
        painter.drawEllipse(QPointF(0, -2), 25, 25);
        paintFigure(painter, {-17, -21, 37, 37}, piece.look.symbol, livery);
    } else if (piece.look.isObject) {
        paintBody(painter, {-29, -27, 58, 52}, 16, livery.field);
        paintFigure(painter, {-23, -24, 46, 46}, piece.look.symbol, livery);
        if (piece.startBlocks > 1)
            letter(painter, {14, 6, 14, 16}, QString::number(piece.blocks), 17, livery.figure);
    } else {
        paintBody(painter, blockFace, 5, livery.field);
        paintFigure(painter, {-32.5, -27, 44, 44}, piece.look.symbol, livery);
        paintSymbol(painter, {12.5, -27.5, 20, 20}, piece.look.colour, piece.look.bordered);
        paintStrength(painter, piece, livery);
        if (const QRectF badge(-37, -33, 20, 20); !piece.look.initial.isEmpty()) {
            paintBody(painter, badge, 10, ink::ivory);
            letter(painter, badge, piece.look.initial, 15, ink::black);
        }
    }
    paintMarkers(painter, piece);
}

void paintRuleMarkers(QPainter& painter, const std::vector<SceneMarker>& markers, const QRectF& shown) {
    std::map<Hex, int> drawn;
    for (const SceneMarker& marker : markers) {
        if (!shown.intersects(areaAround(marker.at, 1.1)))
            continue;
        const Upright upright(painter, centreOf(marker.at));
        const Placed placed(painter, centreOf(marker.at));
        // A few stand one above another at the left, clear of the block's strength.
        const QRectF tab(-48, 6 - 20 * std::min(drawn[marker.at]++, 2), 38, 19);
        paintBody(painter, tab, 6, {0xff, 0xdd, 0x70});
        // Without the sign it would read as the name of a hex.
        letter(painter, tab.adjusted(2, 0, -2, 0),
               initialOf(marker.name) + u'×' + QString::number(marker.count), 15, ink::black);
    }
}

void paintCaption(QPainter& painter, const ScenePiece& leader, int place) {
    constexpr int size = 16;
    constexpr qreal disc = 25;
    const Livery livery = liveryOf(leader.side);
    const qreal most = captionArea.width() + 6;
    // On paper a name is narrowed a little, and never cut short.
    const qreal width = leastLettering(painter) > 0
                            ? std::min(8 * most, 0.82 * letteredWidth(leader.name, size) + disc + 6)
                            : std::min(most, letteredWidth(leader.name, size) + disc + 8);
    const Placed placed(painter, {0, captionArea.top() + 1.5}, enlargement(painter, size));
    QRectF ribbon(-width / 2, 20 * place, width, 20);
    ribbon.translate(shiftIntoView(painter, ribbon.adjusted(-3, -3, 3, 3)));
    paintBody(painter, ribbon, 7, ink::ivory);
    letter(painter, ribbon.adjusted(disc, 0, -4, 0), leader.name, size, ink::black);
    const QRectF badge(ribbon.left() - 2, ribbon.center().y() - disc / 2, disc, disc);
    painter.setBrush(livery.field);
    painter.drawEllipse(badge);
    paintFigure(painter, badge.adjusted(4.5, 3.5, -3.5, -4.5), leader.look.symbol, livery);
}

} // namespace acies::paint
