#include "app/window/window.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickStyle>
#include <QQuickWindow>

namespace acies::window {

QQuickWindow* Window::show() {
    if (QQuickStyle::name() != u"Fusion")
        QQuickStyle::setStyle(QStringLiteral("Fusion"));
    QGuiApplication::setFont(QFont(QStringLiteral("Inter")));
    QGuiApplication::setDesktopFileName(QStringLiteral("acies"));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/acies.svg")));
    QObject::connect(m_workspace.preferences(), &ui::Preferences::languageChanged, &m_engine,
                     &QQmlEngine::retranslate);
    // The library is read only once it is shown.
    m_workspace.setRoom(m_workspace.room());
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&m_workspace)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/Acies/Main.qml")));
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

} // namespace acies::window
