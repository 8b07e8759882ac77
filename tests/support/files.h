#pragma once

#include <QDirIterator>
#include <QFile>

namespace acies::tests {

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Of all such files in those folders, one after another.
inline QString contentsUnder(const QStringList& folders, const QStringList& patterns) {
    QString all;
    for (const QString& folder : folders)
        for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            all += QString::fromUtf8(contentsOf(files.next()));
    return all;
}

inline QString written(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

/// Whether a kept file is what the program makes now. With ACIES_UPDATE set, it is first made so.
inline bool isCurrent(const QString& path, const QByteArray& made) {
    if (qEnvironmentVariableIsSet("ACIES_UPDATE"))
        written(path, made);
    return contentsOf(path) == made;
}

} // namespace acies::tests
