#pragma once

#include <QQuickItem>

namespace acies::ui {

/// Qt 6.4 leaves a nested layout unarranged if it is resized while wrapped text has made it stale, since only
/// the outermost one is ever polished. This polishes it too.
class LayoutKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem* layout READ layout WRITE setLayout NOTIFY layoutChanged)

public:
    using QObject::QObject;

    QQuickItem* layout() const { return m_layout; }
    void setLayout(QQuickItem* layout);

signals:
    void layoutChanged();

private:
    QQuickItem* m_layout = nullptr;
};

} // namespace acies::ui
