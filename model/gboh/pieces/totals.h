// What an army adds up to (M-VIC).
#pragma once

#include "model/scenario/scenario.h"

namespace acies::gboh {

/// Of its units; leaders are not counted.
struct Totals {
    int units = 0;
    int size = 0;
    int routPoints = 0;
    /// M-VIC-1, if the army has a rout ratio.
    std::optional<int> withdrawsAt;
};
Totals totalsOf(const Army& army);

/// The stated level, or else the computed one.
std::optional<int> withdrawalLevel(const Army& army);

} // namespace acies::gboh
