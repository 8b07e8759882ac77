#include "app/paint/tiles.h"

#include "app/paint/hex_layout.h"
#include "app/paint/icons.h"
#include "app/paint/pen_work.h"
#include "model/files/exchange/tile_names.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/systems.h"

#include <QBuffer>
#include <QImage>

namespace acies::paint {

QByteArray tilePicture(const std::string& name) {
    const bool isAncient = holds(ancients::catalogue().terrainKinds, name.substr(0, name.find('-')));
    const Ground ground =
        files::groundNamed(name, (isAncient ? ancients::catalogue() : gboh::catalogue()).terrainKinds)
            .value_or(Ground());
    QImage image(files::tileSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!ground.kind.empty())
        paintTerrainIcon(painter, QRectF(image.rect()).adjusted(-1, -1, 1, 1), ground.kind);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.scale(image.width() / hexWidth, image.width() / hexWidth);
    if (ground.hill) {
        painter.setPen(roundPen(QColor(0x9a, 0x6b, 0x2f), 5));
        painter.setBrush(QColor(0xc9, 0x9a, 0x52, 0x70));
        painter.drawEllipse(QPointF(), 41, 41);
        painter.drawEllipse(QPointF(), 24, 24);
    }
    if (ground.level > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x9a, 0x6b, 0x2f, 0x14 * ground.level));
        painter.drawPolygon(hexOutline());
        letter(painter, {-30, 12, 60, 32}, QStringLiteral("+%1").arg(ground.level), 28, ink::sepia);
    }
    if (ground.road != Road::None) {
        painter.setPen(
            roundPen(ground.road == Road::Roman ? QColor(0x55, 0x55, 0x55) : QColor(0xa0, 0x78, 0x48), 12));
        painter.drawLine(sideMiddle(Direction::West) * 0.6, sideMiddle(Direction::East) * 0.6);
    }
    painter.setPen(roundPen(ground.streams.empty() ? ink::sepia : QColor(0x3f, 0x7f, 0xb5), 16));
    for (const Direction side : allDirections)
        if ((ground.sides | ground.streams).has(side))
            painter.drawLine(sideLine(side).p1() * 0.92, sideLine(side).p2() * 0.92);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace acies::paint
