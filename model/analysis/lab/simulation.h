// A balance run: many whole games of Ancients by computer players.
#pragma once

#include "model/analysis/lab/intervals.h"
#include "model/analysis/players/player.h"

#include <atomic>
#include <stop_token>

namespace acies::analysis {

struct Trial {
    int games = 0;
    std::uint64_t seed = 0;
    /// By army.
    std::array<Skill, 2> players{};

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
    /// Games, by their player turns; and by each army's final banners.
    std::vector<long long> lengths;
    std::array<std::vector<long long>, 2> banners;
    /// By piece: the blocks that it ended without, and the games in which it was eliminated.
    std::vector<long long> blocksLost;
    std::vector<long long> eliminated;
    /// By cell: attacks and shots at it.
    std::vector<long long> fighting;
    /// Of the first games, so many were searched for special rules; and by the scenario's rule, those in which
    /// it came into play.
    int searched = 0;
    std::vector<long long> ruleUses;

    bool operator==(const Results&) const = default;
};

/// How much more often the first army wins than it did in an earlier version.
Interval changeInWins(const Results& earlier, const Results& results);

class Simulation {
public:
    /// The scenario must be free of errors.
    Simulation(const Scenario& scenario, const Trial& trial);

    const Trial& trial() const { return m_trial; }
    const ancients::Battle& start() const { return m_start; }
    /// One game, counted from 0, to its end; with every answer, if they are wanted.
    ancients::Battle play(int game, std::vector<Answer>* answers = nullptr) const;
    /// The results do not depend on the number of threads. If stopped, they are of the games played so far.
    /// `played` counts up as it goes.
    Results run(int threads, const std::stop_token& stop = {}, std::atomic<int>* played = nullptr) const;

private:
    template <class Watch>
    ancients::Battle play(int game, Watch watch) const;
    void count(int game, Results& results) const;

    Trial m_trial;
    ancients::Battle m_start;
    Aims m_aims;
    /// By the scenario's rule: the battle without it, if it is on and can be left out.
    std::vector<std::optional<ancients::Battle>> m_without;
};

} // namespace acies::analysis
