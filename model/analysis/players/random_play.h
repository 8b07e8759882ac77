// Fair dice and cards, and a player who chooses at random.
#pragma once

#include "model/ancients/battle.h"

namespace acies::analysis {

/// A seeded generator that gives the same numbers on every platform.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_state(seed) {}
    /// For one of a run's games, which must not depend on the others.
    static Chance forGame(std::uint64_t seed, int game);
    /// From 0 to `count` - 1.
    int below(int count) {
        m_state += 0x9e3779b97f4a7c15U;
        return static_cast<int>((scrambled(m_state) >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
    }

private:
    static std::uint64_t scrambled(std::uint64_t value) {
        // The SplitMix64 constants.
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
        return value ^ (value >> 31U);
    }

    std::uint64_t m_state;
};

Answer randomRoll(const Prompt& prompt, Chance& chance);
/// Rolls fair dice, draws a fair card, or picks an option. It ends a phase only when nothing else is left, or
/// now and then, so that games get somewhere.
Answer randomAnswer(const Prompt& prompt, Chance& chance);

/// A note's banners are earned by something that only the people at the table can judge.
inline bool needsJudgement(const ancients::Battle& battle, const Answer& answer) {
    return answer.verb == Verb::Use && battle.rules().specials[answer.value]->needsJudgement();
}
/// A randomAnswer() that needs none.
inline Answer anyAnswer(const ancients::Battle& battle, Chance& chance) {
    Answer answer = randomAnswer(battle.prompt(), chance);
    while (needsJudgement(battle, answer))
        answer = randomAnswer(battle.prompt(), chance);
    return answer;
}

/// Player turns, after which a game counts as unfinished.
inline constexpr int mostTurns = 400;
bool isFinished(const ancients::Battle& battle);

} // namespace acies::analysis
