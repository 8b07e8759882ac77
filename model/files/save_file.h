#pragma once

#include "model/scenario/problem.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

/// Replaces the file in one step. On a problem, the old file is still whole.
[[nodiscard]] std::optional<Problem> saveFile(const QString& path, const QByteArray& bytes);

} // namespace acies::files
