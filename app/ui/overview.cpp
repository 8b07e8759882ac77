#include "app/ui/overview.h"

#include "app/paint/hex_layout.h"
#include "app/paint/pen_work.h"

#include <QPainter>

namespace acies::ui {

Overview::Overview(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
}

void Overview::setView(BoardView* view) {
    m_view = view;
    if (view != nullptr)
        connect(view, &BoardView::viewChanged, this, [this] { update(); });
    emit viewChanged();
}

QTransform Overview::mapToOverview() const {
    const QRectF bounds = paint::mapBounds(m_view->source()->scene().board);
    const qreal way = m_view->isTurned() ? -1 : 1;
    return QTransform::fromTranslate(width() / 2, height() / 2)
        .scale(way * width() / bounds.width(), way * height() / bounds.height())
        .translate(-bounds.center().x(), -bounds.center().y());
}

void Overview::paint(QPainter* painter) {
    if (m_view == nullptr || m_view->source() == nullptr)
        return;
    const paint::Scene& scene = m_view->source()->scene();
    const QTransform toItem = mapToOverview();
    const auto dot = [&](Hex hex, const QColor& colour) {
        painter->fillRect(toItem.mapRect(QRectF(-55, -55, 110, 110).translated(paint::centreOf(hex))), colour);
    };
    painter->fillRect(boundingRect(), paint::ink::paper);
    for (const auto& [hex, ground] : scene.map.ground)
        if (!ground.kind.empty())
            dot(hex, {0xb4, 0xbc, 0x94});
    for (const paint::SceneCounter& counter : scene.counters)
        dot(counter.at, paint::liveryOf(counter.side).field.darker(counter.side == 0 ? 100 : 130));
    painter->setPen(QPen(paint::ink::sepia, 2));
    painter->drawRect(boundingRect().adjusted(1, 1, -1, -1));
    painter->setPen(QPen(QColor(0xb5, 0x26, 0x1c), 2));
    painter->drawRect(toItem.mapRect(m_view->shownArea()).intersected(boundingRect().adjusted(1, 1, -1, -1)));
}

void Overview::mouseMoveEvent(QMouseEvent* event) {
    m_view->centreOn(mapToOverview().inverted().map(event->position()));
}

} // namespace acies::ui
