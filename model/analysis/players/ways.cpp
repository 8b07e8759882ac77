#include "model/analysis/players/ways.h"

#include <numeric>

namespace acies::analysis {
namespace {

using namespace ancients;

/// The battle with the enemy's hand shuffled into the pile and dealt again.
Battle redealt(const Battle& battle, Side enemy, Chance& chance) {
    State state = battle.state();
    Pile& hand = state.armies[enemy.index()].hand;
    Pile& pile = state.deck.pile;
    std::ranges::transform(pile, std::exchange(hand, {}), pile.begin(), std::plus());
    for (int dealt = 0; dealt < state.armies[enemy.index()].handSize; ++dealt) {
        const int card = randomCard(pile, chance);
        --pile[card];
        ++hand[card];
    }
    Battle guess(battle.sharedRules(), std::move(state));
    guess.goUnheard();
    return guess;
}

} // namespace

bool opensTurn(const Battle& battle) {
    const Turn& turn = battle.state().turn;
    return turn.phase == Phase::Card && !turn.hasCard() && battle.prompt().atRest &&
           battle.prompt().offers(Verb::Play);
}

std::vector<Answer> actionsInPlaceOfCard(const Battle& battle) {
    constexpr std::size_t most = 7;
    std::vector<Answer> actions;
    for (const Answer& option : battle.prompt().options)
        if (option.verb == Verb::Use && !needsJudgement(battle, option) && actions.size() < most)
            actions.push_back(option);
    return actions;
}

Way bestWay(std::vector<Way> ways, const Battle& battle, Chance& chance, int effort, const WayTrial& trial) {
    const Side enemy = other(battle.state().turn.side);
    int positions = 0;
    int trials = 0;
    // Each third of the effort leaves half as many ways.
    for (int third = 1; ways.size() > 1 && third <= 3; ++third) {
        for (; 3 * positions < third * effort; ++trials) {
            // Every way meets the same cards and dice, so that luck does not choose between them.
            const Battle guess = redealt(battle, enemy, chance);
            const Chance dice(chance.below(1 << 30));
            for (Way& way : ways)
                way.sum += trial(way, guess, dice, positions);
        }
        std::ranges::stable_sort(ways, std::greater(),
                                 [&](const Way& way) { return way.sum / trials + way.firstSight; });
        ways.erase(ways.begin() + (std::ssize(ways) + 1) / 2, ways.end());
    }
    return ways.front();
}

} // namespace acies::analysis
