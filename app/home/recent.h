#pragma once

#include <QStringList>

namespace acies::home {

/// Recent files, then the ids of the bundled battles.
QStringList knownScenarios();
void rememberScenario(const QString& path);

} // namespace acies::home
