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
    int below(int count) { return pair().first(count); }

    /// Two numbers for the price of one. Each is below its count, or 0 if that is 0.
    struct Pair {
        std::uint64_t bits;

        int first(int count) const { return scaled(bits >> 32U, count); }
        int second(int count) const { return scaled(static_cast<std::uint32_t>(bits), count); }
    };
    Pair pair() { return {scrambled(m_state += 0x9e3779b97f4a7c15U)}; }

private:
    static int scaled(std::uint64_t bits, int count) {
        return static_cast<int>(bits * static_cast<unsigned>(count) >> 32U);
    }
    static std::uint64_t scrambled(std::uint64_t value) {
        // The SplitMix64 constants.
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
        return value ^ (value >> 31U);
    }

    std::uint64_t m_state;
};

Answer randomRoll(const Prompt& prompt, Chance& chance);
/// The kind of a card from a pile that is not empty.
int randomCard(const Pile& pile, Chance& chance);
inline Answer randomDraw(const Prompt& prompt, Chance& chance) {
    return {.verb = Verb::Draw, .value = randomCard(prompt.pile, chance)};
}

/// One time in this many, a player stops early or takes an option in place of a roll.
inline constexpr int rarely = 8;

/// One of the options. It ends a phase only when nothing else is left, or now and then, so that games get
/// somewhere.
[[gnu::always_inline]] inline const Answer& randomOption(const Prompt& prompt, Chance& chance) {
    const int options = static_cast<int>(prompt.options.size());
    // It is asked only for secrecy, and spends no chance, so a seed gives the same game under any revision.
    if (prompt.isSecret && options == 1) [[unlikely]]
        return prompt.options.front();
    const Chance::Pair pair = chance.pair();
    const bool skipsDone = prompt.options.back().verb == Verb::Done && pair.first(rarely) != 0;
    return prompt.options[pair.second(options - (skipsDone ? 1 : 0))];
}
/// Rolls fair dice, draws a fair card, or picks a randomOption().
Answer randomAnswer(const Prompt& prompt, Chance& chance);

/// A note's banners are earned by something that only the people at the table can judge.
inline bool needsJudgement(const ancients::Battle& battle, const Answer& answer) {
    return seldom(answer.verb == Verb::Use) && battle.rules().specials[answer.value]->needsJudgement();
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
