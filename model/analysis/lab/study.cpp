#include "model/analysis/lab/study.h"

namespace acies::analysis {
namespace {

constexpr std::size_t offered = 3;
constexpr std::size_t confirmed = 4;

/// From 0 to 1. A version that no one wins is not a fair one.
double unfairness(std::array<int, 2> wins, int games) {
    const int decided = wins[0] + wins[1];
    return 2 * decided < games || decided == 0 ? 1 : static_cast<double>(std::abs(wins[0] - wins[1])) / decided;
}

double unfairness(const Results& results) {
    return unfairness(results.wins, results.games);
}

} // namespace

bool seemsEven(const Results& results) {
    const Interval share = shareOf(results.wins[0], results.wins[0] + results.wins[1]);
    return share.low <= 0.5 && share.high >= 0.5 && 2 * (results.wins[0] + results.wins[1]) >= results.games;
}

Study::Study(Scenario scenario, Trial trial, Results results, int threads, Progress& progress)
    : m_scenario(std::move(scenario)),
      m_trial(std::move(trial)),
      m_results(std::move(results)),
      m_threads(threads),
      m_progress(progress),
      m_lastSeed(m_trial.seed) {
    m_trial.searchesRules = false;
}

Results Study::played(const Scenario& scenario, int games, std::uint64_t seed) {
    Trial trial = m_trial;
    trial.games = games;
    trial.seed = seed;
    return Simulation(scenario, trial).run(m_threads, &m_progress);
}

void Study::add(std::vector<Candidate>& candidates, std::vector<Change> changes) const {
    Scenario scenario = m_scenario;
    for (const Change& change : changes)
        change(scenario);
    if (scenario != m_scenario && isSound(scenario) &&
        std::ranges::count(candidates, scenario, &Candidate::scenario) == 0)
        candidates.push_back({std::move(changes), std::move(scenario)});
}

void Study::narrow(std::vector<Candidate>& candidates, std::size_t left) {
    const auto halved = [left](std::size_t count) { return std::max(left, (count + 1) / 2); };
    const int first = std::max(4, m_trial.games / 16);
    int games = first;
    for (std::size_t count = candidates.size(); count > left; count = halved(count), games *= 2)
        m_progress.planned += static_cast<int>(count) * games;
    for (games = first; candidates.size() > left && !isStopped(); games *= 2) {
        ++m_lastSeed;
        for (Candidate& candidate : candidates) {
            const Results results = played(candidate.scenario, games, m_lastSeed);
            candidate.games += results.games;
            candidate.wins = {candidate.wins[0] + results.wins[0], candidate.wins[1] + results.wins[1]};
        }
        std::ranges::stable_sort(candidates, {},
                                 [](const Candidate& one) { return unfairness(one.wins, one.games); });
        candidates.resize(halved(candidates.size()));
    }
}

std::vector<FairVersion> Study::fairVersions() {
    if (seemsEven(m_results))
        return {};
    m_progress.planned += static_cast<int>(confirmed) * m_trial.games;
    std::vector<Candidate> candidates;
    for (const Change& change : smallChanges(m_scenario, Side(m_results.wins[0] < m_results.wins[1] ? 0 : 1)))
        add(candidates, {change});
    narrow(candidates, confirmed);
    // Where no one change is enough, the best are tried in pairs.
    if (!candidates.empty() && unfairness(candidates.front().wins, candidates.front().games) > 0.15) {
        const std::vector<Candidate> singles = candidates;
        for (std::size_t one = 0; one < singles.size(); ++one)
            for (std::size_t another = one + 1; another < singles.size(); ++another)
                add(candidates, {singles[one].changes.front(), singles[another].changes.front()});
        narrow(candidates, confirmed);
    }
    ++m_lastSeed;
    std::vector<FairVersion> versions;
    for (const Candidate& candidate : candidates)
        if (Results results = played(candidate.scenario, m_trial.games, m_lastSeed);
            !isStopped() && unfairness(results) < unfairness(m_results))
            versions.push_back({candidate.scenario, std::move(results)});
    std::ranges::stable_sort(versions, {}, [](const FairVersion& one) { return unfairness(one.results); });
    versions.resize(std::min(versions.size(), offered));
    return versions;
}

std::vector<RuleWorth> Study::ruleWorths() {
    std::vector<std::pair<int, Scenario>> lacking;
    for (int index = 0; index < std::ssize(m_scenario.rules); ++index) {
        Scenario without = m_scenario;
        if (std::exchange(without.rules[index].enabled, false) && without.rules[index].kind != "note" &&
            isSound(without))
            lacking.emplace_back(index, std::move(without));
    }
    m_progress.planned += static_cast<int>(lacking.size()) * m_trial.games;
    std::vector<RuleWorth> worths;
    for (const auto& [index, without] : lacking)
        if (const Results results = played(without, m_trial.games, m_trial.seed); !isStopped())
            worths.push_back({index, changeInWins(results, m_results)});
    return worths;
}

} // namespace acies::analysis
