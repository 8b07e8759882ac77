#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace acies::ui {

/// A small drawing by the map's painter, or a ready image such as a page.
class Picture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// One for paint::paintSubject(), or "map/FILE".
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY changed)
    Q_PROPERTY(QVariant image MEMBER m_image NOTIFY changed)

public:
    explicit Picture(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    void draw(QPainter* painter) const;

    QString m_subject;
    QVariant m_image;
};

} // namespace acies::ui
