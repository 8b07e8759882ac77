#pragma once

#include "model/scenario/problem.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

/// Replaces the file in one step. On a problem, the old file is still whole.
[[nodiscard]] std::optional<Problem> saveFile(const QString& path, const QByteArray& bytes);

/// For a file that holds the first `saved` of these bytes: adds the rest in one write, so that a long battle
/// costs no more to save than a short one. Any other file is replaced.
[[nodiscard]] std::optional<Problem> extendFile(const QString& path, const QByteArray& bytes, qsizetype saved);

} // namespace acies::files
