#pragma once

#include "app/paint/overlay.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace acies::ui {

/// What a BoardView shows, and who hears its pointer.
class BoardSource : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor and the referee are sources.")

public:
    struct Pointer {
        /// Nothing off the board.
        std::optional<Hex> hex;
        /// Over the lower edge of the hex, where an attached leader's name is.
        bool onCaption = false;
        Qt::MouseButton button = Qt::NoButton;
        Qt::KeyboardModifiers modifiers;
        /// In map units.
        QPointF point;
    };

    /// A piece that has just gone from one hex to another, or gained or lost where it stands.
    struct Motion {
        Hex from;
        Hex to;
        /// A subject for a Picture, to slide along; or a figure to rise from the hex.
        QString picture;
        QString figure;
    };

    using QObject::QObject;

    const paint::Scene& scene() const { return m_scene; }
    virtual paint::Overlay overlay() const = 0;
    /// Returns whether a drag from here means anything; if not, it pans the view.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    /// With or without a button held.
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

signals:
    /// `changed` is empty, or else nothing has changed outside those areas of the map.
    void sceneChanged(const QList<QRectF>& changed);
    void overlayChanged();
    /// It shows another battle now.
    void reframed();
    /// That hex should be in view.
    void pointedOut(acies::Hex hex);
    /// The same for a combat, whose pieces must also be large enough to read.
    void foughtAt(const std::vector<acies::Hex>& hexes);
    /// The view should be filled by these; or, with none, by the whole battle.
    void framedOn(const std::vector<acies::Hex>& hexes);
    void stirred(const std::vector<acies::ui::BoardSource::Motion>& motions);

protected:
    void setScene(paint::Scene scene, const QList<QRectF>& changed = {}) {
        m_scene = std::move(scene);
        emit sceneChanged(changed);
    }

private:
    paint::Scene m_scene;
};

} // namespace acies::ui
