#pragma once

#include <QString>

namespace acies::forms {

/// A text box gives no-break spaces back as plain ones. This is what was `typed` over `before`, with those that
/// it did not touch put back.
QString withSpacesKept(const QString& before, QString typed);

} // namespace acies::forms
