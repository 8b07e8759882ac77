#pragma once

#include <QStringList>

namespace acies::text {

/// The codes of the languages built into the program.
QStringList languages();
/// With an empty code, the system's language, or else English. False if there is no such language.
bool useLanguage(const QString& code = {});

} // namespace acies::text
