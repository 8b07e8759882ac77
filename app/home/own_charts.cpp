#include "app/home/own_charts.h"

#include "model/files/battle/charts_file.h"
#include "model/files/disk/open_file.h"
#include "model/files/disk/save_file.h"

#include <QDir>
#include <QSettings>

namespace acies::home {

QString chartsPath() {
    const QSettings beside(QSettings::IniFormat, QSettings::UserScope, QStringLiteral("acies"),
                           QStringLiteral("acies"));
    return QFileInfo(beside.fileName()).dir().filePath(QStringLiteral("charts.yaml"));
}

std::optional<gboh::Charts> ownCharts(Problems& problems) {
    if (!QFile::exists(chartsPath()))
        return files::bundledCharts();
    const auto bytes = files::readFile(chartsPath(), 1, problems);
    return bytes ? files::readOwnCharts(*bytes, problems) : std::nullopt;
}

std::optional<Problem> keepOwnCharts(const gboh::Charts& charts) {
    QFileInfo(chartsPath()).dir().mkpath(QStringLiteral("."));
    return files::saveFile(chartsPath(), files::writeOwnCharts(charts));
}

} // namespace acies::home
