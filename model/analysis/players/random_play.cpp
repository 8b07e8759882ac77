#include "model/analysis/players/random_play.h"

namespace acies::analysis {

Chance Chance::forGame(std::uint64_t seed, int game) {
    return Chance(scrambled(scrambled(seed) + game));
}

[[gnu::noinline]] Answer randomRoll(const Prompt& prompt, Chance& chance) {
    Answer roll{Verb::Roll};
    for (int die = 0; die < prompt.dice; ++die)
        roll.faces.add(allFaces[chance.below(allFaces.size())]);
    return roll;
}

[[gnu::noinline]] int randomCard(const Pile& pile, Chance& chance) {
    const CardsInOrder cards(pile);
    return cards[chance.below(cards.size())];
}

Answer randomAnswer(const Prompt& prompt, Chance& chance) {
    if (prompt.kind == Prompt::Kind::Draw)
        return randomDraw(prompt, chance);
    if (prompt.kind == Prompt::Kind::Roll && (prompt.options.empty() || chance.below(rarely) != 0))
        return randomRoll(prompt, chance);
    return randomOption(prompt, chance);
}

bool isFinished(const ancients::Battle& battle) {
    return battle.state().over || battle.state().turn.number > mostTurns;
}

} // namespace acies::analysis
