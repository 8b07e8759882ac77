// Where the program keeps what it saves unasked.
#pragma once

#include <QDir>
#include <QStandardPaths>

namespace acies::window {

inline QDir ownFolder(const char* name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name);
    folder.mkpath(QStringLiteral("."));
    return folder;
}

/// Every battle that is refereed, saved after each answer.
inline QDir battlesFolder() {
    return ownFolder("battles");
}

/// Changes to scenarios that have not been saved yet.
inline QDir draftsFolder() {
    return ownFolder("drafts");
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

/// A path in the folder that no file has yet.
inline QString freshPath(const QDir& folder, const std::string& title) {
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number)
        path = folder.filePath(fileNameOf(title) + u'-' + QString::number(number) + ".yaml");
    return path;
}

} // namespace acies::window
