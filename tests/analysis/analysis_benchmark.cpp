// Whole games and exact odds. Run it from the project's folder.
#include "model/analysis/lab/simulation.h"
#include "model/analysis/odds/odds.h"
#include "model/files/battle/charts_file.h"
#include "model/files/battle/ruling_file.h"

#include <benchmark/benchmark.h>

namespace {

using namespace acies;
using analysis::Skill;

/// Items are whole games, by the clock. The argument is the number of threads.
void games(benchmark::State& state, const char* battle, Skill skill) {
    const Scenario scenario = *files::openScenario(battle).scenario;
    const int count = skill == Skill::Planner || scenario.system == "gboh" ? 20
                      : skill == Skill::Random                             ? 1000
                                                                           : 400;
    std::uint64_t seed = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            analysis::Simulation(scenario, {count, ++seed, {skill, skill}, files::bundledCharts()})
                .run(static_cast<int>(state.range())));
    state.SetItemsProcessed(state.iterations() * count);
}

void odds(benchmark::State& state, const char* path) {
    Problems problems;
    const files::ScenarioFile file = files::openScenario(path);
    auto [battle, action] = ancients::openingOf(*file.scenario, *files::readRuling(file, problems));
    battle.take(*action);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(analysis::oddsOf(battle));
}

// NOLINTBEGIN: the library's macros
BENCHMARK_CAPTURE(games, ford_random, "ford", Skill::Random)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(games, ford_tactical, "ford", Skill::Tactical)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(games, ford_planner, "ford", Skill::Planner)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(games, sipontum_tactical, "sipontum", Skill::Tactical)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(games, nepheris_tactical, "nepheris", Skill::Tactical)->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(odds, ordinary, "tests/analysis/ordinary.yaml")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(odds, elephants, "tests/analysis/elephants.yaml")->Unit(benchmark::kMillisecond);
// NOLINTEND

} // namespace

BENCHMARK_MAIN();
