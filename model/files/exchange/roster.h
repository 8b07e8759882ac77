// Both armies' pieces as a table, one to a row.
#pragma once

#include "model/files/exchange/conversion.h"

#include <QByteArray>

namespace acies::files {

/// The roster's pieces replace those of the armies that it names in `into`; with no column for the army, those
/// of `army`. With no `into`, the system and the board follow from the roster, and such an army gets `name`.
Imported readRoster(const QByteArray& bytes, const Scenario* into = nullptr, int army = 0,
                    const std::string& name = {});

Exported writeRoster(const Scenario& scenario, char delimiter);

} // namespace acies::files
