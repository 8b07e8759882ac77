#pragma once

#include "app/ui/board_source.h"
#include "app/ui/common_rows.h"
#include "app/ui/map_cache.h"

#include <QQuickPaintedItem>

namespace acies::ui {

/// The map. The wheel zooms; the middle button pans, and so does a drag that its source has no use for.
class BoardView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::ui::BoardSource* source READ source WRITE setSource NOTIFY sourceChanged)
    /// Seen from the top army's seat.
    Q_PROPERTY(bool turned MEMBER m_turned NOTIFY turnedChanged)
    /// It only shows, and always keeps every piece in view.
    Q_PROPERTY(bool passive MEMBER m_passive NOTIFY sourceChanged)

    /// Each piece's `label` and `area`, while a screen reader listens.
    Q_PROPERTY(acies::ui::RowModel* pieces MEMBER m_pieces CONSTANT)
    /// Someone, or a combat, has zoomed in.
    Q_PROPERTY(bool zoomed READ isZoomed NOTIFY viewChanged)
    /// The map is taller than it is wide.
    Q_PROPERTY(bool tall READ isTall NOTIFY viewChanged)
    /// What the last answer set in motion.
    Q_PROPERTY(acies::ui::RowModel* motions MEMBER m_motions CONSTANT)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    BoardSource* source() const { return m_source; }
    void setSource(BoardSource* source);
    bool isZoomed() const { return m_isOnPart || m_scale > scaleToFit(m_framed); }
    bool isTall() const { return m_bounds.height() > m_bounds.width(); }
    bool isTurned() const { return m_turned; }
    /// The middle of a hex, in this item.
    QPointF pointOf(Hex hex) const;
    /// Pans to a hex, if it is out of view.
    void reveal(Hex hex);
    /// The part of the map that shows, in map units.
    QRectF shownArea() const { return mapToView().inverted().mapRect(boundingRect()); }
    void centreOn(QPointF point);
    /// Fills `pieces`.
    void namePieces();

    /// About a point of this item.
    Q_INVOKABLE void zoom(qreal factor, qreal x, qreal y);
    /// About the hex that was picked last, if that is in view.
    Q_INVOKABLE void zoomBy(qreal factor);
    /// Shows the armies; or, if that is what it shows, the whole map.
    Q_INVOKABLE void fit();

    void paint(QPainter* painter) override;

signals:
    void sourceChanged();
    void turnedChanged();
    /// It shows another part of the map, or other things on it.
    void viewChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    qreal scaleToFit(const QRectF& area) const;
    qreal scale() const { return m_scale > 0 ? m_scale : scaleToFit(m_framed); }
    QPointF centre() const;
    QTransform mapToView() const;
    BoardSource::Pointer pointerOf(const QSinglePointEvent& event) const;
    void closeInOn(const std::vector<Hex>& hexes);
    void animate(const std::vector<BoardSource::Motion>& motions);
    void frame();
    void frameOn(const std::vector<Hex>& hexes);
    void redraw();
    void updatePolish() override;

    QPointer<BoardSource> m_source;
    Rows<AreaRow>* m_pieces = new Rows<AreaRow>(this);
    Rows<MotionRow>* m_motions = new Rows<MotionRow>(this);
    bool m_turned = false;
    bool m_passive = false;
    bool m_isOnPart = false;
    MapCache m_map;
    QRectF m_bounds;
    /// What is fitted to the item until someone zooms.
    QRectF m_framed;
    /// 0 until then.
    qreal m_scale = 0;
    QPointF m_centre;
    /// Where a drag that may pan was last.
    std::optional<QPointF> m_grab;
    bool m_panned = false;
    std::optional<Hex> m_picked;
};

} // namespace acies::ui
