#include "app/ui/board_view.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/pieces.h"
#include "app/paint/rulers.h"
#include "app/ui/piece_names.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>

#include <cmath>

namespace acies::ui {

BoardView::BoardView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    connect(this, &BoardView::turnedChanged, this, &BoardView::redraw);
}

void BoardView::setSource(BoardSource* source) {
    if (m_source != nullptr)
        m_source->disconnect(this);
    m_source = source;
    if (source != nullptr) {
        connect(source, &BoardSource::sceneChanged, this, [this](const QList<QRectF>& changed) {
            if (m_passive || m_bounds != paint::mapBounds(m_source->scene().board))
                frame();
            m_map.spoil(changed);
            polish();
            update();
        });
        connect(source, &BoardSource::overlayChanged, this, [this] { update(); });
        connect(source, &BoardSource::reframed, this, &BoardView::frame);
        connect(source, &BoardSource::pointedOut, this, &BoardView::reveal);
        connect(source, &BoardSource::foughtAt, this, &BoardView::closeInOn);
        connect(source, &BoardSource::framedOn, this, &BoardView::frameOn);
        connect(source, &BoardSource::stirred, this, &BoardView::animate);
        frame();
    }
    emit sourceChanged();
}

void BoardView::frame() {
    m_bounds = paint::mapBounds(m_source->scene().board);
    m_framed = paint::fieldOf(m_source->scene());
    m_centre = m_framed.center();
    m_scale = 0;
    m_isOnPart = false;
    m_picked.reset();
    redraw();
}

void BoardView::frameOn(const std::vector<Hex>& hexes) {
    frame();
    if (m_passive || hexes.empty())
        return;
    m_framed = paint::areaOf(hexes) & m_bounds;
    m_isOnPart = true;
    m_centre = m_framed.center();
    redraw();
}

void BoardView::fit() {
    const bool showsArmies = m_scale == 0 && m_framed != m_bounds;
    frame();
    if (showsArmies) {
        m_framed = m_bounds;
        m_centre = m_bounds.center();
    }
}

void BoardView::redraw() {
    m_map.spoil({});
    polish();
    update();
}

void BoardView::updatePolish() {
    emit viewChanged();
    if (m_source != nullptr && QAccessible::isActive())
        namePieces();
}

void BoardView::namePieces() {
    std::vector<AreaRow> rows;
    for (const auto& [hex, name] : pieceNamesIn(m_source->scene()))
        rows.push_back(
            {.label = name,
             .area = mapToView().mapRect(paint::hexOutline().boundingRect().translated(paint::centreOf(hex)))});
    m_pieces->set(rows);
}

qreal BoardView::scaleToFit(const QRectF& area) const {
    return area.isEmpty() || size().isEmpty() ? 1 : std::min(width() / area.width(), height() / area.height());
}

QPointF BoardView::centre() const {
    const QSizeF spare = (m_bounds.size() - size() / scale()).expandedTo({0, 0}) / 2;
    const QPointF off = m_centre - m_bounds.center();
    return m_bounds.center() + QPointF(std::clamp(off.x(), -spare.width(), spare.width()),
                                       std::clamp(off.y(), -spare.height(), spare.height()));
}

QTransform BoardView::mapToView() const {
    const qreal factor = m_turned ? -scale() : scale();
    // In whole pixels, so that a pan can move what is drawn already.
    const QPoint origin = (boundingRect().center() - factor * centre()).toPoint();
    return QTransform::fromTranslate(origin.x(), origin.y()).scale(factor, factor);
}

QPointF BoardView::pointOf(Hex hex) const {
    return mapToView().map(paint::centreOf(hex));
}

void BoardView::reveal(Hex hex) {
    m_picked = hex;
    const qreal margin = paint::hexWidth * scale();
    if (m_passive || boundingRect().adjusted(margin, margin, -margin, -margin).contains(pointOf(hex)))
        return;
    centreOn(paint::centreOf(hex));
}

void BoardView::centreOn(QPointF point) {
    m_centre = point;
    m_motions->set({});
    polish();
    update();
}

void BoardView::closeInOn(const std::vector<Hex>& hexes) {
    // At this scale a counter shows all of its ratings.
    constexpr qreal legible = 0.6;
    if (m_passive || hexes.empty())
        return;
    if (m_source->scene().board.isNumbered() && scale() < 0.75 * legible) {
        m_scale = legible;
        centreOn((paint::centreOf(hexes.front()) + paint::centreOf(hexes.back())) / 2);
    }
    for (const Hex hex : hexes)
        if (scale() > scaleToFit(m_bounds))
            reveal(hex);
}

void BoardView::animate(const std::vector<BoardSource::Motion>& motions) {
    const auto areaOf = [this](Hex hex) {
        return mapToView().mapRect(QRectF(-36, -33, 72, 64).translated(paint::centreOf(hex)));
    };
    std::vector<MotionRow> rows;
    rows.reserve(motions.size());
    for (const auto& [from, to, picture, figure] : motions)
        rows.push_back({areaOf(from), areaOf(to), picture, figure});
    // Each row's item moves as it is made.
    m_motions->set({});
    m_motions->set(rows);
}

void BoardView::zoom(qreal factor, qreal x, qreal y) {
    const QPointF fixed = mapToView().inverted().map(QPointF(x, y));
    const qreal widest = scaleToFit(m_bounds);
    const qreal before = scale();
    const QPointF middle = centre();
    m_scale = std::clamp(before * factor, widest, std::max(widest, width() / (5 * paint::hexWidth)));
    m_centre = fixed + (middle - fixed) * before / m_scale;
    redraw();
}

void BoardView::zoomBy(qreal factor) {
    const bool isInView = m_picked && contains(pointOf(*m_picked));
    zoom(factor, width() / 2, height() / 2);
    if (isInView)
        m_centre = paint::centreOf(*m_picked);
}

void BoardView::paint(QPainter* painter) {
    if (m_source == nullptr || size().isEmpty())
        return;
    // Nothing lies under the map, so it is copied and not blended.
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    painter->drawImage(
        0, 0, m_map.image(m_source->scene(), mapToView(), size(), window()->effectiveDevicePixelRatio()));
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter->save();
    painter->setTransform(mapToView(), true);
    paint::paintOverlay(*painter, m_source->scene(), m_source->overlay());
    painter->restore();
    paint::paintRulers(*painter, m_source->scene().board, mapToView(), boundingRect());
}

void BoardView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    redraw();
}

BoardSource::Pointer BoardView::pointerOf(const QSinglePointEvent& event) const {
    const QPointF point = mapToView().inverted().map(event.position());
    const Hex hex = paint::hexAt(m_source->scene().board, point);
    return {m_source->scene().board.contains(hex) ? std::optional(hex) : std::nullopt,
            paint::captionArea.contains((point - paint::centreOf(hex)) * (m_turned ? -1 : 1)), event.button(),
            event.modifiers(), point};
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus();
    m_panned = false;
    m_picked = pointerOf(*event).hex;
    const bool isTaken = event->button() != Qt::MiddleButton && m_source->press(pointerOf(*event));
    m_grab = isTaken ? std::nullopt : std::optional(event->position());
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grab)
        return m_source->move(pointerOf(*event));
    const QPointF by = event->position() - *m_grab;
    m_panned = m_panned || by.manhattanLength() > QGuiApplication::styleHints()->startDragDistance();
    if (!m_panned)
        return;
    m_centre = centre() - by / (m_turned ? -scale() : scale());
    m_grab = event->position();
    polish();
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    m_grab.reset();
    if (event->button() != Qt::MiddleButton)
        m_source->release(m_panned ? BoardSource::Pointer() : pointerOf(*event));
}

void BoardView::mouseUngrabEvent() {
    // A second finger has turned the drag into a pinch.
    m_grab.reset();
    if (m_source != nullptr)
        m_source->release({});
}

void BoardView::hoverMoveEvent(QHoverEvent* event) {
    m_source->move(pointerOf(*event));
}

void BoardView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    m_source->move({});
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr qreal notchesToDouble = 4 * 120;
    zoom(std::exp2(event->angleDelta().y() / notchesToDouble), event->position().x(), event->position().y());
}

} // namespace acies::ui
