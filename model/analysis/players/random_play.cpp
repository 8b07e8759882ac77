#include "model/analysis/players/random_play.h"

#include <numeric>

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

} // namespace

int Chance::below(int count) {
    m_state += 0x9e3779b97f4a7c15U;
    return static_cast<int>((scrambled(m_state) >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
}

Chance Chance::forGame(std::uint64_t seed, int game) {
    return Chance(scrambled(scrambled(seed) + game));
}

Answer randomRoll(const Prompt& prompt, Chance& chance) {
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
    if (prompt.kind == Prompt::Kind::Draw) {
        int card = chance.below(std::accumulate(prompt.weights.begin(), prompt.weights.end(), 0));
        std::size_t index = 0;
        while ((card -= prompt.weights[index]) >= 0)
            ++index;
        return prompt.options[index];
    }
    if (prompt.kind == Prompt::Kind::Roll && (options == 0 || chance.below(rarely) != 0))
        return randomRoll(prompt, chance);
    const bool skipsDone = options > 1 && prompt.options.back().verb == Verb::Done && chance.below(rarely) != 0;
    return prompt.options[chance.below(options - (skipsDone ? 1 : 0))];
}

bool needsJudgement(const ancients::Battle& battle, const Answer& answer) {
    return answer.verb == Verb::Use && battle.rules().specials[answer.value]->needsJudgement();
}

bool isFinished(const ancients::Battle& battle) {
    return battle.state().over || battle.state().turn.number > mostTurns;
}

} // namespace acies::analysis
