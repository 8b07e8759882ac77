#pragma once

#include "model/scenario/problem.h"

#include <QString>

namespace acies::text {

/// The message alone, which begins in lower case.
QString describe(const Problem& problem);
/// "file:line:column: error: message"
QString report(const QString& file, const Problem& problem);

} // namespace acies::text
