#pragma once

#include <QJsonObject>

namespace acies::phones {

/// The page's own few words and the languages on offer, in the language in use.
QJsonObject pageWords();

} // namespace acies::phones
