// Where the program keeps what it saves unasked.
#pragma once

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace acies::home {

inline QDir ownFolder(const char* name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name);
    folder.mkpath(QStringLiteral("."));
    return folder;
}

inline QSettings settings() {
    return QSettings(QStringLiteral("acies"), QStringLiteral("acies"));
}

/// Every battle that is refereed, saved after each answer.
inline QDir battlesFolder() {
    return ownFolder("battles");
}

/// Changes to scenarios that have not been saved yet.
inline QDir draftsFolder() {
    return ownFolder("drafts");
}

/// The club's own sets of special rules.
inline QDir presetsFolder() {
    return ownFolder("presets");
}

/// A file name made of a title, such as "the-ford".
inline QString fileNameOf(const std::string& title) {
    constexpr qsizetype longest = 60;
    QString name = QString::fromStdString(title).toLower().left(longest);
    for (QChar& character : name)
        character = character.isLetterOrNumber() ? character : u' ';
    name = name.simplified().replace(u' ', u'-');
    return name.isEmpty() ? QStringLiteral("battle") : name;
}

} // namespace acies::home
