#include "app/ui/map_cache.h"

#include "app/paint/map_painter.h"

#include <QPainter>

namespace acies::ui {

void MapCache::spoil(const QList<QRectF>& changed) {
    if (changed.empty())
        m_image = {};
    // Whatever straddles two areas is drawn twice, so those that overlap are joined.
    for (QRectF area : changed) {
        m_spoiled.removeIf([&area](const QRectF& other) {
            const bool overlaps = area.intersects(other);
            area |= overlaps ? other : QRectF();
            return overlaps;
        });
        m_spoiled.append(area);
    }
}

const QImage& MapCache::image(const paint::Scene& scene, const QTransform& mapToView, QSizeF size,
                              qreal ratio) {
    QTransform toPixels = mapToView * QTransform::fromScale(ratio, ratio);
    toPixels = {toPixels.m11(), 0, 0, toPixels.m22(), std::round(toPixels.dx()), std::round(toPixels.dy())};
    const QRect whole({}, (size * ratio).toSize());
    const QPoint by = (toPixels.map(QPointF()) - m_toPixels.map(QPointF())).toPoint();
    QList<QRect> stale;
    for (const QRectF& area : std::exchange(m_spoiled, {}))
        stale.append(whole & toPixels.mapRect(area).toAlignedRect());
    m_image.setDevicePixelRatio(1);
    if (m_image.rect() != whole || toPixels.m11() != m_toPixels.m11()) {
        m_image = QImage(whole.size(), QImage::Format_ARGB32_Premultiplied);
        stale = {whole};
    } else if (!by.isNull()) {
        m_image = m_image.copy(whole.translated(-by));
        for (const QRect& strip : QRegion(whole) - whole.translated(by))
            stale.append(strip);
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
