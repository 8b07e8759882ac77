#include "app/ui/map_cache.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"

#include <QPainter>

namespace acies::ui {

void MapCache::spoil(const std::vector<Hex>& near) {
    // A river's neighbours bend to meet it, and a two-hex unit covers the next hex.
    constexpr qreal reach = 1.7 * paint::hexWidth;
    if (near.empty())
        m_image = {};
    for (const Hex hex : near)
        m_spoiled |= QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(paint::centreOf(hex));
}

const QImage& MapCache::image(const paint::Scene& scene, const QTransform& mapToView, QSizeF size,
                              qreal ratio) {
    QTransform toPixels = mapToView * QTransform::fromScale(ratio, ratio);
    toPixels = {toPixels.m11(), 0, 0, toPixels.m22(), std::round(toPixels.dx()), std::round(toPixels.dy())};
    const QRect whole({}, (size * ratio).toSize());
    const QPoint by = (toPixels.map(QPointF()) - m_toPixels.map(QPointF())).toPoint();
    QRegion stale = whole & toPixels.mapRect(std::exchange(m_spoiled, {})).toAlignedRect();
    m_image.setDevicePixelRatio(1);
    if (m_image.rect() != whole || toPixels.m11() != m_toPixels.m11()) {
        m_image = QImage(whole.size(), QImage::Format_ARGB32_Premultiplied);
        stale = whole;
    } else if (!by.isNull()) {
        m_image = m_image.copy(whole.translated(-by));
        stale += QRegion(whole) - whole.translated(by);
    }
    m_toPixels = toPixels;
    for (const QRect& part : stale) {
        QPainter painter(&m_image);
        painter.setClipRect(part);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(part, Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setTransform(toPixels);
        paint::paintMap(painter, scene, toPixels.inverted().mapRect(QRectF(part.adjusted(-2, -2, 2, 2))));
    }
    m_image.setDevicePixelRatio(ratio);
    return m_image;
}

} // namespace acies::ui
