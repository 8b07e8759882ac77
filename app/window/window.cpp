#include "app/window/window.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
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
    const QUrl url(QStringLiteral("qrc:/qt/qml/Acies/Main.qml"));
    // The first room's QML is loaded on another thread, while this one builds the rest of the window.
    const QQmlComponent frame(&m_engine, url);
    const QQmlComponent room(&m_engine, url.resolved(Workspace::roomFiles().at(m_workspace.room())),
                             QQmlComponent::Asynchronous);
    m_engine.load(url);
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

} // namespace acies::window
