#pragma once

#include "app/ui/board_view.h"

namespace acies::ui {

/// A large map in small, with the part that a view shows. A press or a drag takes the view there.
class Overview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::ui::BoardView* view READ view WRITE setView NOTIFY viewChanged)

public:
    explicit Overview(QQuickItem* parent = nullptr);

    BoardView* view() const { return m_view; }
    void setView(BoardView* view);
    void paint(QPainter* painter) override;

signals:
    void viewChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform mapToOverview() const;

    QPointer<BoardView> m_view;
};

} // namespace acies::ui
