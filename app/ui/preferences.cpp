#include "app/ui/preferences.h"

#include "app/home/folders.h"
#include "app/text/language.h"

#include <QGuiApplication>
#include <QPalette>
#include <QScreen>

namespace acies::ui {

Preferences::Preferences(QObject* parent)
    : QObject(parent),
      m_look(
          static_cast<Look>(std::clamp<int>(home::settings().value("window/look").toInt(), LikeSystem, Dark))),
      m_textSize(std::clamp(home::settings().value("window/text-size", 100).toInt(), 50, 200)),
      m_showsRoster(home::settings().value("window/roster").toBool()),
      m_drawer(home::settings().value("window/drawer").toString()) {
    listLanguages();
    connect(this, &Preferences::changed, this, [this] {
        QSettings kept = home::settings();
        kept.setValue("window/look", static_cast<int>(m_look));
        kept.setValue("window/text-size", m_textSize);
        kept.setValue("window/roster", m_showsRoster);
        kept.setValue("window/drawer", m_drawer);
    });
}

void Preferences::listLanguages() {
    std::vector<LanguageRow> rows{{.label = tr("As the system")}};
    for (const QString& code : text::languages())
        rows.push_back({.code = code, .label = text::nameOfLanguage(code)});
    m_languages->set(rows);
}

QString Preferences::language() {
    return home::settings().value("window/language").toString();
}

void Preferences::setLanguage(const QString& code) {
    home::settings().setValue("window/language", code);
    text::useLanguage(code);
    listLanguages();
    emit languageChanged();
}

bool Preferences::isDark() const {
    // Qt 6.4 does not name the desktop's scheme, but its palette shows it.
    const QPalette palette = QGuiApplication::palette();
    return m_look == LikeSystem
               ? palette.window().color().lightness() < palette.windowText().color().lightness()
               : m_look == Dark;
}

QRect Preferences::frame() {
    const QRect kept = home::settings().value("window/frame").toRect();
    const QScreen* screen = kept.isEmpty() ? nullptr : QGuiApplication::screenAt(kept.center());
    if (screen != nullptr && kept.height() <= screen->availableGeometry().height())
        return kept;
    // The title bar and borders lie outside the frame, and their sizes are not known until the window shows.
    const QRect room = QGuiApplication::primaryScreen()->availableGeometry().adjusted(4, 40, -4, -8);
    QRect fitted({}, room.size().boundedTo({1600, 900}));
    fitted.moveCenter(room.center());
    return fitted;
}

bool Preferences::wasMaximized() {
    return home::settings().value("window/maximized").toBool();
}

void Preferences::keepFrame(const QRect& frame, bool maximized) {
    if (!maximized)
        home::settings().setValue("window/frame", frame);
    home::settings().setValue("window/maximized", maximized);
}

} // namespace acies::ui
