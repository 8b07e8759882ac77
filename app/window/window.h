#pragma once

#include "app/window/workspace.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace acies::window {

/// The program's one window. It needs a QApplication.
class Window {
public:
    Workspace& workspace() { return m_workspace; }
    /// Null if the QML could not be loaded.
    QQuickWindow* show();

private:
    Workspace m_workspace;
    QQmlApplicationEngine m_engine;
};

} // namespace acies::window
