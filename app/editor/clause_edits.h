// Changes to the clauses of a house rule. A path names keys and places in lists: "clauses/0/then/1/branch/if".
#pragma once

#include "model/house/language.h"

#include <QStringList>
#include <functional>

namespace acies::editor {

/// Null if there is none there.
const Settings* recordAt(const Settings& parameters, const QString& path);
/// Does nothing if there is none there.
void changeRecordAt(Settings& parameters, const QString& path, const std::function<void(Settings&)>& change);
void changeListAt(Settings& parameters, const QString& path,
                  const std::function<void(std::vector<Settings>&)>& change);

/// An entry of `if` or `then` as it is first added, set so that it already does something.
Settings newPart(const Field& declared, const Scenario& scenario);
/// Drops the settings that its moment has no use for.
void tidyClause(Settings& clause);

} // namespace acies::editor
