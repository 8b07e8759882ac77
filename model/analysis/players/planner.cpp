#include "model/analysis/players/planner.h"

#include <numeric>

namespace acies::analysis {
namespace {

using namespace ancients;

/// The battle with the enemy's hand shuffled into the pile and dealt again.
Battle redealt(const Battle& battle, Side enemy, Chance& chance) {
    State state = battle.state();
    CardCounts& hand = state.armies[enemy.index()].hand;
    CardCounts& pile = state.deck.pile;
    std::ranges::transform(pile, std::exchange(hand, {}), pile.begin(), std::plus());
    for (int dealt = 0; dealt < state.armies[enemy.index()].handSize; ++dealt) {
        int pick = chance.below(std::accumulate(pile.begin(), pile.end(), 0));
        std::size_t card = 0;
        while ((pick -= pile[card]) >= 0)
            ++card;
        --pile[card];
        ++hand[card];
    }
    return {battle.sharedRules(), std::move(state)};
}

/// What the dice have given one side beyond what was to be expected of each attack and shot. A trial without it
/// tells far more than one with it.
class Luck {
public:
    Luck(Side side, const Aims& aims) : m_side(side), m_aims(aims) {}

    /// Before each answer.
    void follow(const Battle& battle, const Answer& answer) {
        const bool strikes = answer.verb == Verb::Attack || answer.verb == Verb::Fire;
        if (strikes || battle.prompt().atRest)
            close(battle);
        if (!strikes)
            return;
        const Appraisal appraisal(battle.table(), m_side, m_aims, even);
        const double blow = answer.verb == Verb::Fire ? appraisal.fire(answer.piece, answer.target)
                                                      : appraisal.attack(answer.piece, answer.target);
        m_expected = appraisal.material(m_side) + (battle.table()[answer.piece].side == m_side ? blow : -blow);
    }
    double close(const Battle& battle) {
        if (m_expected)
            m_sum += material(battle) - *m_expected;
        m_expected.reset();
        return m_sum;
    }
    double material(const Battle& battle) const {
        return Appraisal(battle.table(), m_side, m_aims, even).material(m_side);
    }

private:
    static constexpr Weights even{.lastBanner = 0.5, .leaderAtRisk = 0.05, .flag = 0, .battleBack = 1};

    Side m_side;
    const Aims& m_aims;
    std::optional<double> m_expected;
    double m_sum = 0;
};

} // namespace

Answer Planner::answer(const Battle& battle, Chance& chance) {
    const Turn& turn = battle.state().turn;
    if (turn.phase == Phase::Card && turn.number != m_turn && !turn.hasCard() && battle.prompt().atRest &&
        battle.prompt().offers(Verb::Play)) {
        m_turn = turn.number;
        const Way best = bestWay(battle, chance);
        m_player = best.player;
        if (best.action)
            return *best.action;
    }
    return m_player.answer(battle, chance);
}

std::vector<Planner::Way> Planner::waysOf(const Battle& battle) {
    Player player(m_weights, *m_aims);
    std::vector<Way> ways;
    const auto add = [&](const Player::Cards& cards, const Weights& weights) {
        Way& way = ways.emplace_back(Way{player});
        way.player.commit(battle, cards, weights);
        for (const Player::Plan& plan : cards)
            way.firstSight += plan.worth;
    };
    const std::vector<Player::Cards> best = player.bestCards(battle, m_search.cards);
    for (const Player::Cards& cards : best)
        add(cards, m_weights);
    for (const double factor : {1 / m_search.daring, m_search.daring}) {
        Weights other = m_weights;
        other.danger *= factor;
        add(best.front(), other);
        ways.back().firstSight -= 0.05;
    }
    for (const Answer& option : battle.prompt().options)
        if (option.verb == Verb::Use && !needsJudgement(battle, option) && ways.size() < 4 * m_search.cards)
            ways.push_back({player, option});
    return ways;
}

Planner::Way Planner::bestWay(const Battle& battle, Chance& chance) {
    std::vector<Way> ways = waysOf(battle);
    const Side enemy = other(battle.state().turn.side);
    int positions = 0;
    int trials = 0;
    // Each third of the effort leaves half as many ways.
    for (int third = 1; m_search.positions > 0 && ways.size() > 1 && third <= 3; ++third) {
        for (; 3 * positions < third * m_search.positions; ++trials) {
            // Every way meets the same cards and dice, so that luck does not choose between them.
            const Battle guess = redealt(battle, enemy, chance);
            const Chance dice(chance.below(1 << 30));
            for (Way& way : ways)
                way.sum += trial(way, guess, dice, positions);
        }
        std::ranges::stable_sort(ways, std::greater(), [&](const Way& way) {
            return way.sum / trials + m_search.firstSight * way.firstSight;
        });
        ways.erase(ways.begin() + (std::ssize(ways) + 1) / 2, ways.end());
    }
    return ways.front();
}

double Planner::trial(const Way& way, Battle battle, Chance chance, int& positions) const {
    const Side side = battle.state().turn.side;
    const int began = battle.state().turn.number;
    Player own = way.player;
    Player enemy({}, *m_aims);
    Luck luck(side, *m_aims);
    const auto playUntil = [&](int turn) {
        for (; !battle.state().over && battle.state().turn.number < turn; ++positions) {
            const Answer answer = (battle.prompt().chooser() == side ? own : enemy).answer(battle, chance);
            luck.follow(battle, answer);
            battle.take(answer);
        }
        Appraisal appraisal(battle.table(), side, *m_aims, m_weights);
        const double fair = luck.material(battle) - m_search.luck * luck.close(battle);
        // A result is worth more than a banner, but one lucky trial must not outweigh all the others.
        const double result = !battle.state().winner ? 0 : battle.state().winner == side ? 1.5 : -1.5;
        return fair + result + m_search.footing * appraisal.footings(side);
    };
    ++positions;
    if (way.action)
        battle.take(*way.action);
    const double afterReply = playUntil(began + 2);
    if (m_search.thirdTurn == 0)
        return afterReply;
    own = Player(m_weights, *m_aims);
    return afterReply + m_search.thirdTurn * (playUntil(began + 3) - afterReply);
}

} // namespace acies::analysis
