#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// los.line and the rules that follow it.
Refusal whyNoSight(const Table& table, Cell from, Cell to);

} // namespace acies::ancients
