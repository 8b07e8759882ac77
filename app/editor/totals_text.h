#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::editor {

/// An army's units, Size, rout points and withdrawal level, each with the stated one where that differs.
QString totalsText(const Army& army);

} // namespace acies::editor
