#pragma once

#include "model/play/position.h"

namespace acies::files {

/// A position that was kept under one revision, as a later one spells it. A part that is merely new needs no
/// step here, since a position may leave any part out.
Position migrated(Position position, int from, int to);

} // namespace acies::files
