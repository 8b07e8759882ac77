#include "model/analysis/players/random_play.h"

#include <numeric>

namespace acies::analysis {
namespace {

/// One time in this many, a player stops early or takes an option in place of a roll.
constexpr int rarely = 8;

[[gnu::noinline]] Answer randomDraw(const Prompt& prompt, Chance& chance) {
    int card = chance.below(std::accumulate(prompt.weights.begin(), prompt.weights.end(), 0));
    std::size_t index = 0;
    while ((card -= prompt.weights[index]) >= 0)
        ++index;
    return prompt.options[index];
}

} // namespace

Chance Chance::forGame(std::uint64_t seed, int game) {
    return Chance(scrambled(scrambled(seed) + game));
}

[[gnu::noinline]] Answer randomRoll(const Prompt& prompt, Chance& chance) {
    Answer roll{Verb::Roll};
    for (int die = 0; die < prompt.dice; ++die)
        roll.faces.add(allFaces[chance.below(allFaces.size())]);
    return roll;
}

Answer randomAnswer(const Prompt& prompt, Chance& chance) {
    // It is asked only for secrecy, and spends no chance, so a seed gives the same game under any revision.
    if (prompt.isSecret && prompt.options.size() == 1)
        return prompt.options.front();
    const int options = static_cast<int>(prompt.options.size());
    if (prompt.kind == Prompt::Kind::Draw)
        return randomDraw(prompt, chance);
    if (prompt.kind == Prompt::Kind::Roll && (options == 0 || chance.below(rarely) != 0))
        return randomRoll(prompt, chance);
    const bool skipsDone = options > 1 && prompt.options.back().verb == Verb::Done && chance.below(rarely) != 0;
    return prompt.options[chance.below(options - (skipsDone ? 1 : 0))];
}

bool isFinished(const ancients::Battle& battle) {
    return battle.state().over || battle.state().turn.number > mostTurns;
}

} // namespace acies::analysis
