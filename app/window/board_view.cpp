#include "app/window/board_view.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/pieces.h"

#include <QQuickWindow>

#include <cmath>

namespace acies::window {

BoardView::BoardView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
}

void BoardView::setSource(BoardSource* source) {
    if (m_source != nullptr)
        m_source->disconnect(this);
    m_source = source;
    if (source != nullptr) {
        connect(source, &BoardSource::sceneChanged, this, &BoardView::redraw);
        connect(source, &BoardSource::overlayChanged, this, [this] { update(); });
    }
    redraw();
    emit sourceChanged();
}

void BoardView::redraw() {
    if (const QRectF bounds = m_source != nullptr ? paint::mapBounds(m_source->scene().board) : QRectF();
        bounds != m_bounds) {
        m_bounds = bounds;
        m_zoom = 1;
        m_pan = {};
    }
    m_map = {};
    update();
}

QTransform BoardView::mapToView() const {
    const qreal scale = m_zoom * std::min(width() / m_bounds.width(), height() / m_bounds.height());
    const QPointF middle = boundingRect().center() + m_pan;
    return QTransform::fromTranslate(middle.x(), middle.y())
        .scale(scale, scale)
        .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

QPointF BoardView::pointOf(Hex hex) const {
    return mapToView().map(paint::centreOf(hex));
}

void BoardView::paint(QPainter* painter) {
    if (m_source == nullptr || size().isEmpty())
        return;
    if (const qreal ratio = window()->effectiveDevicePixelRatio();
        m_map.isNull() || m_map.devicePixelRatio() != ratio) {
        m_map = QImage((size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        m_map.setDevicePixelRatio(ratio);
        m_map.fill(Qt::transparent);
        QPainter map(&m_map);
        map.setTransform(mapToView());
        paint::paintMap(map, m_source->scene(), mapToView().inverted().mapRect(boundingRect()));
    }
    painter->drawImage(0, 0, m_map);
    painter->setTransform(mapToView(), true);
    paint::paintOverlay(*painter, m_source->overlay());
}

void BoardView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    redraw();
}

BoardSource::Pointer BoardView::pointerOf(const QSinglePointEvent& event) const {
    const QPointF point = mapToView().inverted().map(event.position());
    const Hex hex = paint::hexAt(point);
    return {m_source->scene().board.contains(hex) ? std::optional(hex) : std::nullopt,
            paint::captionArea.contains(point - paint::centreOf(hex)), event.button(), event.modifiers()};
}

void BoardView::panTo(QPointF pan) {
    const QSizeF spare = (mapToView().mapRect(m_bounds).size() - size()).expandedTo({0, 0}) / 2;
    m_pan = {std::clamp(pan.x(), -spare.width(), spare.width()),
             std::clamp(pan.y(), -spare.height(), spare.height())};
    redraw();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus();
    m_grab = event->position() - m_pan;
    if (event->button() != Qt::MiddleButton)
        m_source->press(pointerOf(*event));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton))
        panTo(event->position() - m_grab);
    else
        m_source->move(pointerOf(*event));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::MiddleButton)
        m_source->release(pointerOf(*event));
}

void BoardView::hoverMoveEvent(QHoverEvent* event) {
    m_source->move(pointerOf(*event));
}

void BoardView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    m_source->move({});
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr qreal notchesToDouble = 4 * 120;
    const qreal closest = std::max(1.0, m_bounds.width() / (5 * paint::hexWidth));
    const qreal zoom = std::clamp(m_zoom * std::exp2(event->angleDelta().y() / notchesToDouble), 1.0, closest);
    const QPointF fromMiddle = event->position() - boundingRect().center();
    const qreal factor = zoom / std::exchange(m_zoom, zoom);
    panTo(fromMiddle - (fromMiddle - m_pan) * factor);
}

} // namespace acies::window
