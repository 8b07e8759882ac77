// Whole games by players who choose at random.
#pragma once

#include "model/ancients/battle.h"

namespace acies::analysis {

/// A seeded generator that gives the same numbers on every platform.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_state(seed) {}
    /// From 0 to `count` - 1.
    int below(int count);

private:
    std::uint64_t m_state;
};

/// Rolls fair dice, draws a fair card, or picks an option. It ends a phase only when nothing else is left, or
/// now and then, so that games get somewhere.
Answer randomAnswer(const Prompt& prompt, Chance& chance);

/// Player turns, after which a game counts as unfinished.
inline constexpr int mostTurns = 400;
bool isFinished(const ancients::Battle& battle);

struct Results {
    int games = 0;
    std::array<int, 2> wins{};
    int draws = 0;
    int unfinished = 0;
    long long turns = 0;

    bool operator==(const Results&) const = default;
};

/// The results depend on the seed, and not on the number of threads.
Results playRandomGames(const Scenario& scenario, int games, std::uint64_t seed, int threads);

} // namespace acies::analysis
