// How far a share that was counted in some games may lie from the true one, at 95%.
#pragma once

namespace acies::analysis {

struct Interval {
    double value = 0;
    double low = 0;
    double high = 0;

    /// For a difference: it might be either way.
    bool spansZero() const { return low <= 0 && high >= 0; }
};

/// Wilson's interval, which holds near 0 and 1 too.
Interval shareOf(int count, int games);
/// The second share less the first, by Newcombe's method.
Interval difference(const Interval& first, const Interval& second);

} // namespace acies::analysis
