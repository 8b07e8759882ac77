#pragma once

#include "model/scenario/problem.h"

#include <QImage>

namespace acies::ui {

/// A user's picture, upright and no longer than `longest` on either side. Null if it cannot be read or is past
/// a limit.
QImage readPicture(const QString& path, int longest, Problems& problems);

} // namespace acies::ui
