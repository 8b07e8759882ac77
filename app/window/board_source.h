#pragma once

#include "app/paint/overlay.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace acies::window {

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
    };

    using QObject::QObject;

    const paint::Scene& scene() const { return m_scene; }
    virtual paint::Overlay overlay() const = 0;
    virtual void press(const Pointer& pointer) = 0;
    /// With or without a button held.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;

signals:
    void sceneChanged();
    void overlayChanged();

protected:
    void setScene(paint::Scene scene) {
        m_scene = std::move(scene);
        emit sceneChanged();
    }

private:
    paint::Scene m_scene;
};

} // namespace acies::window
