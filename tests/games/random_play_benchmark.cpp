#include "model/analysis/random_play.h"
#include "model/files/scenario_file.h"

#include <benchmark/benchmark.h>

namespace {

/// Items are whole games, on one core.
void randomGames(benchmark::State& state, const char* battle) {
    constexpr int games = 100;
    const acies::Scenario scenario = *acies::files::openScenario(battle).scenario;
    std::uint64_t seed = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(acies::analysis::playRandomGames(scenario, games, ++seed, 1));
    state.SetItemsProcessed(state.iterations() * games);
}

} // namespace

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    for (const char* battle : {"ford", "po-river", "numistro", "valentia", "nepheris"})
        benchmark::RegisterBenchmark(battle, randomGames, battle)
            ->Unit(benchmark::kMillisecond); // NOLINT: it owns them
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
