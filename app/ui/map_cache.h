#pragma once

#include "app/paint/scene.h"

namespace acies::ui {

/// The map without its overlay, as a view last drew it. A pan or a brush step draws only what is new.
class MapCache {
public:
    /// Near those hexes, or with none everywhere.
    void spoil(const std::vector<Hex>& near);
    const QImage& image(const paint::Scene& scene, const QTransform& mapToView, QSizeF size, qreal ratio);

private:
    QImage m_image;
    /// From map units to its pixels.
    QTransform m_toPixels;
    /// In map units.
    QRectF m_spoiled;
};

} // namespace acies::ui
