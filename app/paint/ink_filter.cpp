#include "app/paint/ink_filter.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace acies::paint {
namespace {

/// Pale tints become bare paper, and middle tones thin out, so that the drawing is left to its lines.
QColor sparing(const QColor& colour, bool isFill) {
    constexpr int pale = 180;
    constexpr int dark = 85;
    const int grey = qGray(colour.rgb());
    const int shade = grey >= pale ? 255 : grey < dark ? grey / 2 : isFill ? 120 + grey * 3 / 5 : grey;
    return {shade, shade, shade, colour.alpha()};
}

class FilterEngine : public QPaintEngine {
public:
    FilterEngine(QPainter& target, Ink ink)
        : QPaintEngine(AllFeatures), m_target(target), m_base(target.worldTransform()), m_ink(ink) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override {
        m_target.save();
        m_target.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        return true;
    }
    bool end() override {
        m_target.restore();
        return true;
    }

    void updateState(const QPaintEngineState& now) override {
        const DirtyFlags changed = now.state();
        if (changed.testFlag(DirtyTransform))
            m_target.setWorldTransform(now.transform() * m_base);
        if (changed.testFlag(DirtyPen)) {
            QPen pen = now.pen();
            pen.setColor(inked(pen.color(), false));
            m_target.setPen(pen);
        }
        if (changed.testFlag(DirtyBrush))
            m_target.setBrush(QBrush(inked(now.brush().color(), true), now.brush().style()));
        if (changed.testFlag(DirtyOpacity))
            m_target.setOpacity(now.opacity());
        if (changed.testFlag(DirtyClipPath))
            m_target.setClipPath(now.clipPath(), now.clipOperation());
        else if (changed.testFlag(DirtyClipRegion))
            m_target.setClipRegion(now.clipRegion(), now.clipOperation());
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;
    void drawPath(const QPainterPath& path) override { m_target.drawPath(path); }
    void drawLines(const QLineF* lines, int count) override { m_target.drawLines(lines, count); }
    void drawRects(const QRectF* rects, int count) override { m_target.drawRects(rects, count); }
    void drawEllipse(const QRectF& box) override { m_target.drawEllipse(box); }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode)
            m_target.drawPolyline(points, count);
        else
            m_target.drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }
    void drawTextItem(const QPointF& at, const QTextItem& text) override { m_target.drawTextItem(at, text); }
    void drawPixmap(const QRectF& box, const QPixmap& picture, const QRectF& part) override {
        m_target.drawPixmap(box, picture, part);
    }

private:
    QColor inked(const QColor& colour, bool isFill) const {
        return m_ink == Ink::Black ? sparing(colour, isFill) : colour;
    }

    QPainter& m_target;
    QTransform m_base;
    Ink m_ink;
};

} // namespace

InkFilter::InkFilter(QPainter& target, QSize size, Ink ink, qreal leastLettering)
    : m_engine(std::make_unique<FilterEngine>(target, ink)), m_size(size), m_leastLettering(leastLettering) {}

InkFilter::~InkFilter() = default;

QPaintEngine* InkFilter::paintEngine() const {
    return m_engine.get();
}

int InkFilter::metric(PaintDeviceMetric which) const {
    // All fonts are sized in pixels, so the resolution changes nothing.
    constexpr int resolution = 96;
    switch (which) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    case PdmDepth: return 32;
    default: return resolution;
    }
}

} // namespace acies::paint
