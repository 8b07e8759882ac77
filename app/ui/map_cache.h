#pragma once

#include "app/paint/scene.h"

namespace acies::ui {

/// The map without its overlay, as a view last drew it. A pan or a brush step draws only what is new.
class MapCache {
public:
    /// In those areas of the map, or with none everywhere.
    void spoil(const QList<QRectF>& changed);
    const QImage& image(const paint::Scene& scene, const QTransform& mapToView, QSizeF size, qreal ratio);

private:
    QImage m_image;
    /// From map units to its pixels.
    QTransform m_toPixels;
    /// In map units.
    QList<QRectF> m_spoiled;
};

} // namespace acies::ui
