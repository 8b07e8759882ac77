#include "model/files/disk/open_file.h"

#include <QDir>

namespace acies::files {

QStringList bundledBattles() {
    QStringList ids;
    for (const QFileInfo& file : QDir(QStringLiteral(":/scenarios")).entryInfoList(QDir::Files, QDir::Name))
        ids.append(file.completeBaseName());
    return ids;
}

QString located(const QString& pathOrId) {
    if (QFileInfo(pathOrId).isFile() || !bundledBattles().contains(pathOrId.toLower()))
        return pathOrId;
    return QStringLiteral(":/scenarios/") + pathOrId.toLower() + QStringLiteral(".yaml");
}

std::optional<QByteArray> readFile(const QString& path, int mostMebibytes, Problems& problems) {
    QFile file(path);
    if (!file.exists()) {
        problems.push_back({Severity::Error, {}, "file.missing"_say});
        return std::nullopt;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        problems.push_back({Severity::Error, {}, "file.unreadable"_say, {file.errorString().toStdString()}});
        return std::nullopt;
    }
    const qint64 most = qint64{mostMebibytes} * 1024 * 1024;
    QByteArray bytes =
        file.size() > most ? QByteArray() : file.read(file.isSequential() ? most + 1 : file.size());
    if (file.size() > most || bytes.size() > most) {
        problems.push_back({Severity::Error, {}, "limit.size"_say, {mostMebibytes}});
        return std::nullopt;
    }
    return bytes;
}

} // namespace acies::files
