#pragma once

#include "app/window/board_source.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace acies::window {

/// The map, fitted to the item. The wheel zooms, and the middle button pans.
class BoardView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::window::BoardSource* source READ source WRITE setSource NOTIFY sourceChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    BoardSource* source() const { return m_source; }
    void setSource(BoardSource* source);
    /// The middle of a hex, in this item.
    QPointF pointOf(Hex hex) const;

    void paint(QPainter* painter) override;

signals:
    void sourceChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QTransform mapToView() const;
    BoardSource::Pointer pointerOf(const QSinglePointEvent& event) const;
    void panTo(QPointF pan);
    void redraw();

    QPointer<BoardSource> m_source;
    /// The map without its overlay, so that a moving pointer costs little.
    QImage m_map;
    QRectF m_bounds;
    qreal m_zoom = 1;
    QPointF m_pan;
    QPointF m_grab;
};

} // namespace acies::window
