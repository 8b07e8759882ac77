#include "model/analysis/lab/intervals.h"

#include <algorithm>
#include <cmath>

namespace acies::analysis {

Interval shareOf(int count, int games) {
    if (games == 0)
        return {0, 0, 1};
    constexpr double z = 1.959964;
    const double share = static_cast<double>(count) / games;
    const double spread = z * z / games;
    const double middle = (share + spread / 2) / (1 + spread);
    const double half = z * std::sqrt((share * (1 - share) + spread / 4) / games) / (1 + spread);
    return {share, std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

Interval difference(const Interval& first, const Interval& second) {
    const double value = second.value - first.value;
    return {value, value - std::hypot(second.value - second.low, first.high - first.value),
            value + std::hypot(second.high - second.value, first.value - first.low)};
}

} // namespace acies::analysis
