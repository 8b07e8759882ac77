#include "app/paint/icons.h"

#include "app/paint/counters.h"
#include "app/paint/hex_layout.h"
#include "app/paint/pictograms.h"
#include "app/paint/pieces.h"
#include "app/paint/qr_code.h"
#include "app/paint/terrain.h"

namespace acies::paint {

void paintTypeIcon(QPainter& painter, const QRectF& box, std::string_view type, int side, Strength strength) {
    if (const auto counter = named<gboh::UnitType>(gboh::typeIds, type);
        counter && counter != gboh::UnitType::Leader)
        return paintCounterIcon(painter, box, *counter, side);
    const UnitLook look = lookNamed(type);
    const Placed placed(painter, box, blockFace.adjusted(-2, -2, 3, 4));
    paintPiece(painter, {.side = side,
                         .look = look,
                         .blocks = strength.full > 0 ? strength.blocks : look.blocks,
                         .startBlocks = strength.full > 0 ? strength.full : look.blocks});
}

void paintTerrainIcon(QPainter& painter, const QRectF& box, std::string_view kind, int level) {
    // The middle of a larger board, so that nothing runs off an edge.
    constexpr Hex middle{3, 1};
    Scene scene{.board = Board({.layout = BoardShape::Layout::Custom, .columns = 4, .rows = 3})};
    scene.map.set(middle, {.kind = std::string(kind),
                           .level = level,
                           .streams = kind == "stream" ? Directions{Direction::NorthEast, Direction::NorthWest}
                                                       : Directions()});
    if (const auto road = named<Road>(roadIds, kind))
        for (const Hex hex : {middle, neighbour(middle, Direction::East), neighbour(middle, Direction::West)})
            scene.map.set(hex, {.road = *road});
    const QPolygonF shape = hexOutline().translated(centreOf(middle));
    const Placed placed(painter, box, shape.boundingRect().adjusted(-2, -2, 2, 2));
    QPainterPath clip;
    clip.addPolygon(shape);
    painter.fillPath(clip, ink::paper);
    {
        const Placed clipped(painter);
        painter.setClipPath(clip, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        paintGround(painter, scene, {middle});
    }
    painter.strokePath(clip, roundPen(ink::sepia, 3));
    if (level > 0)
        letter(painter, shape.boundingRect(), QStringLiteral("+%1").arg(level), 42, ink::sepia);
}

void paintDie(QPainter& painter, const QRectF& box, Face face) {
    const Placed placed(painter, box, {0, 0, 100, 100});
    painter.setPen(QPen(ink::sepia, 3));
    painter.setBrush(ink::ivory);
    painter.drawRoundedRect(QRectF(2, 2, 96, 96), 16, 16);
    paintSymbol(painter, {17, 17, 66, 66}, face);
}

void paintSubject(QPainter& painter, const QRectF& box, const QString& subject) {
    const QString kind = subject.section(u'/', 0, 0);
    const QString rest = subject.section(u'/', 1);
    const std::string word = rest.section(u'/', 0, 0).toStdString();
    if (kind == u"unit")
        paintTypeIcon(painter, box, word, rest.section(u'/', 1, 1).toInt(),
                      {rest.section(u'/', 2, 2).toInt(), rest.section(u'/', 3, 3).toInt()});
    else if (kind == u"terrain" || kind == u"level")
        paintTerrainIcon(painter, box, word, rest.toInt());
    else if (const auto face = faceNamed(word); face && kind == u"die")
        paintDie(painter, box, *face);
    else if (kind == u"code")
        paintQrCode(painter, box, rest);
}

} // namespace acies::paint
