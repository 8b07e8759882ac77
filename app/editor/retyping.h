#pragma once

#include <QString>

namespace acies::editor {

/// A text box gives no-break spaces back as plain ones. This is what was `typed` over `before`, with those that
/// it did not touch put back.
QString retyped(const QString& before, QString typed);

} // namespace acies::editor
