#pragma once

#include "app/window/studio.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace acies::window {

/// The program's one window. It needs a QApplication.
class Window {
public:
    Studio& studio() { return m_studio; }
    /// Null if the QML could not be loaded.
    QQuickWindow* show();

private:
    Studio m_studio;
    QQmlApplicationEngine m_engine;
};

} // namespace acies::window
