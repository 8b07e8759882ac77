// Follows every branch of a procedure, one roll at a time, and joins the branches that meet again.
#pragma once

#include <cstddef>
#include <stop_token>
#include <unordered_map>
#include <utility>

namespace acies::analysis {

/// A Branch has hash(), isOver() and fork(visit), which calls visit(next, chance) for each way that it goes on.
/// `reached(branch, chance)` hears of each end. Returns false if it gave up.
template <class Branch, class Reached>
bool enumerate(Branch start, std::size_t branchBytes, const std::stop_token& stop, Reached reached) {
    // Re-rolls can go on for ever. What is dropped is summed, to be sure that it stays far below 1e-9.
    constexpr double negligible = 1e-16;
    constexpr double mostDropped = 2e-10;
    constexpr std::size_t memory = std::size_t{100} << 20U;
    constexpr long mostForks = 20'000'000;
    auto hash = [](const Branch& branch) { return branch.hash(); };
    using Round = std::unordered_map<Branch, double, decltype(hash)>;

    Round next;
    double dropped = 0;
    long forks = 0;
    bool goesOn = true;
    const auto add = [&](Branch branch, double chance) {
        if (branch.isOver())
            reached(branch, chance);
        else
            next[std::move(branch)] += chance;
        goesOn = ++forks < mostForks && next.size() * branchBytes < memory && !stop.stop_requested();
        return goesOn;
    };
    add(std::move(start), 1);
    while (goesOn && !next.empty()) {
        const Round round = std::exchange(next, {});
        for (const auto& entry : round) {
            if (entry.second < negligible)
                dropped += entry.second;
            else if (goesOn)
                entry.first.fork([&](Branch branch, double chance) {
                    return add(std::move(branch), entry.second * chance);
                });
        }
    }
    return goesOn && dropped < mostDropped;
}

} // namespace acies::analysis
