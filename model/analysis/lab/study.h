// Many runs of one battle and its variations: what would make it fair, and what each special rule is worth.
#pragma once

#include "model/analysis/lab/simulation.h"
#include "model/analysis/lab/small_changes.h"

namespace acies::analysis {

struct FairVersion {
    Scenario scenario;
    /// On seeds that played no part in choosing it.
    Results results;

    /// The first army's share of the games that were won.
    Interval share() const { return shareOf(results.wins[0], results.wins[0] + results.wins[1]); }
};

struct RuleWorth {
    /// Its index among the scenario's rules.
    int rule = 0;
    /// How much more often the first army wins with it than without.
    Interval change;
};

/// Its answers do not depend on the number of threads. Once stopped, it gives only what it had finished.
class Study {
public:
    /// `results` are those of the trial on the scenario as it is.
    Study(Scenario scenario, Trial trial, Results results, int threads, Progress& progress);

    /// Up to three, the fairest first, each fairer than the battle as it is; none if it is even already.
    std::vector<FairVersion> fairVersions();
    /// For each rule that is on, and that the battle can be played without.
    std::vector<RuleWorth> ruleWorths();

private:
    struct Candidate {
        std::vector<Change> changes;
        Scenario scenario;
        int games = 0;
        std::array<int, 2> wins{};
    };

    Results played(const Scenario& scenario, int games, std::uint64_t seed);
    void add(std::vector<Candidate>& candidates, std::vector<Change> changes) const;
    /// Plays them in rounds, and after each drops the less fair half, until so many are left.
    void narrow(std::vector<Candidate>& candidates, std::size_t left);
    bool isStopped() const { return m_progress.stop.stop_requested(); }

    Scenario m_scenario;
    Trial m_trial;
    Results m_results;
    int m_threads;
    Progress& m_progress;
    std::uint64_t m_lastSeed;
};

/// Whether the games show neither army to be ahead.
bool seemsEven(const Results& results);

} // namespace acies::analysis
