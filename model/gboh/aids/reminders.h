#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// What the referee should keep in mind between actions: an army at its limit, routers, and a set-up outside
/// its zone.
Events reminders(const Table& table);
/// The rules for the special units and ranks that a battle has.
std::vector<RuleId> rulesForPieces(const Rules& rules);

} // namespace acies::gboh
