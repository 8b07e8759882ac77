#pragma once

#include "model/scenario/problem.h"

#include <QByteArray>
#include <QStringList>

namespace acies::files {

/// The ids of the battles built into the program.
QStringList bundledBattles();

/// A path as it is if there is such a file; otherwise that of the bundled battle with this id, if there is one.
QString located(const QString& pathOrId);

/// Reads no more of a file than it takes to see that it is past the limit.
std::optional<QByteArray> readFile(const QString& path, int mostMebibytes, Problems& problems);

} // namespace acies::files
