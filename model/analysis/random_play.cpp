#include "model/analysis/random_play.h"

#include <atomic>
#include <numeric>
#include <thread>

namespace acies::analysis {
namespace {

/// One time in this many, a player stops early or takes an option in place of a roll.
constexpr int rarely = 8;

std::uint64_t scrambled(std::uint64_t value) {
    // The SplitMix64 constants.
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

void count(const ancients::Battle& battle, Results& results) {
    const ancients::State& state = battle.state();
    results.games += 1;
    results.turns += std::min<int>(state.turn.number, mostTurns);
    (!state.over ? results.unfinished : state.winner ? results.wins[state.winner.index()] : results.draws) += 1;
}

} // namespace

int Chance::below(int count) {
    m_state += 0x9e3779b97f4a7c15U;
    return static_cast<int>((scrambled(m_state) >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
}

Answer randomAnswer(const Prompt& prompt, Chance& chance) {
    const int options = static_cast<int>(prompt.options.size());
    if (prompt.kind == Prompt::Kind::Draw) {
        int card = chance.below(std::accumulate(prompt.weights.begin(), prompt.weights.end(), 0));
        std::size_t index = 0;
        while ((card -= prompt.weights[index]) >= 0)
            ++index;
        return prompt.options[index];
    }
    if (prompt.kind == Prompt::Kind::Roll && (options == 0 || chance.below(rarely) != 0)) {
        Answer roll{Verb::Roll};
        for (int die = 0; die < prompt.dice; ++die)
            roll.faces.add(allFaces[chance.below(allFaces.size())]);
        return roll;
    }
    const bool skipsDone = options > 1 && prompt.options.back().verb == Verb::Done && chance.below(rarely) != 0;
    return prompt.options[chance.below(options - (skipsDone ? 1 : 0))];
}

bool isFinished(const ancients::Battle& battle) {
    return battle.state().over || battle.state().turn.number > mostTurns;
}

Results playRandomGames(const Scenario& scenario, int games, std::uint64_t seed, int threads) {
    const ancients::Battle start(scenario, {ancients::Depth::Strict, true});
    std::vector<Results> parts(std::clamp(threads, 1, std::max(games, 1)));
    std::atomic<int> next = 0;
    const auto work = [&](Results& part) {
        for (int game = next++; game < games; game = next++) {
            Chance chance(scrambled(scrambled(seed) + game));
            ancients::Battle battle = start;
            while (!isFinished(battle))
                battle.take(randomAnswer(battle.prompt(), chance));
            count(battle, part);
        }
    };
    {
        std::vector<std::jthread> workers;
        for (std::size_t index = 1; index < parts.size(); ++index)
            workers.emplace_back(work, std::ref(parts[index]));
        work(parts.front());
    }
    Results total;
    for (const Results& part : parts) {
        total.games += part.games;
        total.wins = {total.wins[0] + part.wins[0], total.wins[1] + part.wins[1]};
        total.draws += part.draws;
        total.unfinished += part.unfinished;
        total.turns += part.turns;
    }
    return total;
}

} // namespace acies::analysis
