// A balance run: many whole games of either system by computer players.
#pragma once

#include "model/analysis/lab/intervals.h"
#include "model/analysis/lab/rule_search.h"
#include "model/analysis/players/computer.h"

#include <atomic>
#include <stop_token>

namespace acies::analysis {

struct Trial {
    int games = 0;
    std::uint64_t seed = 0;
    /// By army.
    std::array<Skill, 2> players{};
    /// Great Battles needs these.
    gboh::Charts charts;
    /// Whether it is to find the special rules that came into play.
    bool searchesRules = true;

    /// Random play says nothing of how a battle goes between people.
    bool hasRandomPlayer() const { return holds(players, Skill::Random); }
};

/// What keeps a playable scenario from a balance run.
Problems whyNotSimulated(const Scenario& scenario);

/// Sums over games, so that nothing grows with their number and their order does not matter.
struct Results {
    int games = 0;
    std::array<int, 2> wins{};
    int draws = 0;
    int unfinished = 0;
    long long turns = 0;
    /// Games, by their turns; and by each army's final banners, or the rout points that it lost.
    std::vector<long long> lengths;
    std::array<std::vector<long long>, 2> banners;
    /// By piece: the blocks that it ended without, or the hits that it ended with; and the games in which it
    /// was eliminated.
    std::vector<long long> blocksLost;
    std::vector<long long> eliminated;
    /// By cell: attacks and shots at it, and the times that a piece was found there.
    std::vector<long long> fighting;
    std::vector<long long> visits;
    /// Of the first games, so many were searched for special rules. By the scenario's rule: those that were
    /// searched for it, and those in which it came into play.
    int searched = 0;
    std::vector<long long> ruleSearches;
    std::vector<long long> ruleUses;

    bool operator==(const Results&) const = default;
};

/// How much more often the first army wins than it did in an earlier version.
Interval changeInWins(const Results& earlier, const Results& results);

/// How far some runs have come, and a way to stop them.
struct Progress {
    std::stop_source stop;
    std::atomic<int> played = 0;
    std::atomic<int> planned = 0;

    /// From 0 to 1.
    double share() const { return std::min(1.0, static_cast<double>(played) / std::max(1, planned.load())); }
};

class Simulation {
public:
    /// The scenario must be free of errors.
    Simulation(const Scenario& scenario, Trial trial);

    const Scenario& scenario() const { return m_search->scenario(); }
    const Trial& trial() const { return m_trial; }
    const AnyBattle& start() const { return m_start; }

    /// One game, counted from 0, to its end; with every answer, if they are wanted.
    AnyBattle play(int game, std::vector<Answer>* answers = nullptr) const;
    /// The results do not depend on the number of threads. If stopped, they are of the games played so far.
    Results run(int threads, Progress* progress = nullptr) const;

private:
    template <class Watch>
    AnyBattle play(int game, Watch watch) const;
    void count(int game, Results& results) const;

    Trial m_trial;
    AnyBattle m_start;
    std::shared_ptr<const Aims> m_aims;
    std::shared_ptr<const RuleSearch> m_search;
};

} // namespace acies::analysis
