#pragma once

#include <QByteArray>
#include <QString>

namespace acies::files {

/// Whether writing those bytes there would lose something of a scenario, a ruling or a saved battle. Any other
/// file counts as an earlier export, and so does a scenario that is no more than a converted map.
/// `source` is a file that the bytes are a revision of, and which they may therefore replace.
bool wouldLoseWork(const QString& path, const QByteArray& bytes, const QString& source);

} // namespace acies::files
