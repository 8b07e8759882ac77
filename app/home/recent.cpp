#include "app/home/recent.h"

#include "app/home/folders.h"
#include "model/files/disk/open_file.h"

namespace acies::home {

QStringList knownScenarios() {
    return settings().value("recent").toStringList() + files::bundledBattles();
}

void rememberScenario(const QString& path) {
    constexpr qsizetype mostRecent = 8;
    QStringList recent = settings().value("recent").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings().setValue("recent", recent.mid(0, mostRecent));
}

} // namespace acies::home
