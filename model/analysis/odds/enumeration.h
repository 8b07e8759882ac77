// Follows every branch of a procedure, one roll at a time, and joins the branches that meet again.
#pragma once

#include "model/analysis/odds/odds.h"
#include "model/analysis/players/random_play.h"

#include <cmath>
#include <cstddef>
#include <stop_token>
#include <unordered_map>
#include <utility>

namespace acies::analysis {

enum class Enumerated : std::uint8_t { Exactly, BySample, NotAtAll };

/// Keeps about so many branches. Likely ones stay as they are, and each of the others that stays takes over the
/// chance of those dropped before it, so that no outcome gains on average.
template <class Round>
void thinOut(Round& round, std::size_t kept, Chance& chance) {
    double sum = 0;
    for (const auto& entry : round)
        sum += entry.second;
    const double share = sum / static_cast<double>(kept);
    double light = 0;
    for (const auto& entry : round)
        light += entry.second < share ? entry.second : 0;
    const double each = light / std::max(1.0, std::round(light / share));
    double owed = each * (chance.below(1000) + 0.5) / 1000;
    for (auto entry = round.begin(); entry != round.end();) {
        if (entry->second < share) {
            owed += entry->second;
            entry->second = each * std::floor(owed / each);
            owed -= entry->second;
        }
        entry = entry->second > 0 ? std::next(entry) : round.erase(entry);
    }
}

/// A Branch has hash(), isOver() and fork(its own chance, visit), which calls visit(next, chance) for each way
/// that it goes on. `reached(branch, chance)` hears of each end. If the branches outgrow the memory, a seeded
/// sample of them is followed.
template <class Branch, class Reached>
Enumerated enumerate(Branch start, std::size_t branchBytes, const std::stop_token& stop, Reached reached) {
    // Re-rolls can go on for ever. What is dropped is summed, to be sure that it stays far below 1e-9.
    constexpr double negligible = 1e-16;
    constexpr double mostDropped = 2e-10;
    constexpr std::size_t memory = std::size_t{100} << 20U;
    constexpr std::size_t mostSampled = 12'000;
    constexpr long mostForks = 20'000'000;
    auto hash = [](const Branch& branch) { return branch.hash(); };
    using Round = std::unordered_map<Branch, double, decltype(hash)>;

    Round next;
    double dropped = 0;
    long forks = 0;
    std::size_t most = memory / branchBytes;
    std::optional<Chance> sampler;
    bool goesOn = true;
    const auto add = [&](Branch branch, double chance) {
        if (branch.isOver())
            reached(branch, chance);
        else
            next[std::move(branch)] += chance;
        if (next.size() >= most) {
            most = std::min(most, mostSampled);
            thinOut(next, most / 3, sampler ? *sampler : sampler.emplace(1));
        }
        goesOn = ++forks < mostForks && !stop.stop_requested();
        return goesOn;
    };
    add(std::move(start), 1);
    while (goesOn && !next.empty()) {
        const Round round = std::exchange(next, {});
        for (const auto& entry : round) {
            if (entry.second < negligible)
                dropped += entry.second;
            else if (goesOn)
                entry.first.fork(entry.second, [&](Branch branch, double chance) {
                    return add(std::move(branch), entry.second * chance);
                });
        }
    }
    return !goesOn || dropped >= mostDropped ? Enumerated::NotAtAll
           : sampler                         ? Enumerated::BySample
                                             : Enumerated::Exactly;
}

inline std::optional<Odds> finished(Odds odds, Enumerated how) {
    for (Prospects& prospects : odds)
        prospects.isEstimate = how == Enumerated::BySample;
    return how == Enumerated::NotAtAll ? std::nullopt : std::optional(std::move(odds));
}

} // namespace acies::analysis
