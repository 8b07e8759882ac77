// The units that one side of a quick ruling is picked from.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::referee {

struct PaletteUnit {
    /// Its type, and whatever else the quick ruling takes from a unit of the battle.
    Settings choices;
    bool isOwn = false;
};

/// Each different unit of that army, and then the types that it lacks.
std::vector<PaletteUnit> paletteOf(const Army& army, const Words& types, bool hasRatings);
/// The earlier choices with that unit in place of the former one. Its circumstances stay.
Settings withUnit(Settings earlier, const PaletteUnit& unit);

} // namespace acies::referee
