#pragma once

#include <QStringList>

namespace acies::tests {

/// Plays the lines of one case (see README.md). Returns what went wrong, or nothing.
QString play(const QStringList& lines);

} // namespace acies::tests
