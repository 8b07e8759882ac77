#include "model/analysis/players/planner.h"

namespace acies::analysis {
namespace {

using namespace ancients;

/// The answers that it tries before each turn.
constexpr int positionsATurn = 4000;
constexpr std::size_t cardsTried = 3;
/// How much bolder, or more wary, the other ways of playing the best card are.
constexpr double daring = 2.5;
/// The share of the dice's luck that a trial leaves out.
constexpr double luckTakenOut = 0.9;
/// The weights of a card's worth at first sight, of its own turn after the enemy's, and of where its pieces
/// stand.
constexpr double ofFirstSight = 0.5;
constexpr double ofThirdTurn = 0.6;
constexpr double ofFootings = 0.6;

/// What the dice have given one side beyond what was to be expected of each attack and shot. A trial without it
/// tells far more than one with it.
class Luck {
public:
    explicit Luck(Side side) : m_side(side) {}

    /// Before each answer.
    void follow(const Battle& battle, const Answer& answer) {
        const bool strikes = answer.verb == Verb::Attack || answer.verb == Verb::Fire;
        if (strikes || battle.prompt().atRest)
            close(battle);
        if (!strikes)
            return;
        const Blows blows(battle.table(), even);
        const double blow = answer.verb == Verb::Fire ? blows.fire(answer.piece, answer.target)
                                                      : blows.attack(answer.piece, answer.target);
        m_expected = blows.material(m_side) + (battle.table()[answer.piece].side == m_side ? blow : -blow);
    }
    double close(const Battle& battle) {
        if (m_expected)
            m_sum += material(battle) - *m_expected;
        m_expected.reset();
        return m_sum;
    }
    double material(const Battle& battle) const { return Blows(battle.table(), even).material(m_side); }

private:
    static constexpr Weights even{.lastBanner = 0.5, .leaderAtRisk = 0.05, .flag = 0, .battleBack = 1};

    Side m_side;
    std::optional<double> m_expected;
    double m_sum = 0;
};

} // namespace

Answer Planner::answer(const Battle& battle, Chance& chance) {
    if (const int turn = battle.state().turn.number; opensTurn(battle) && std::exchange(m_turn, turn) != turn) {
        const Way best =
            bestWay(waysOf(battle), battle, chance, positionsATurn, std::bind_front(&Planner::trial, this));
        m_player = best.player;
        if (best.action)
            return *best.action;
    }
    return m_player.answer(battle, chance);
}

std::vector<Way> Planner::waysOf(const Battle& battle) const {
    Player player(m_weights, *m_aims);
    std::vector<Way> ways;
    const auto add = [&](const Player::Cards& cards, const Weights& weights) {
        Way& way = ways.emplace_back(Way{player});
        way.player.commit(battle, cards, weights);
        for (const Player::Plan& plan : cards)
            way.firstSight += ofFirstSight * plan.worth;
    };
    const std::vector<Player::Cards> best = player.bestCards(battle, cardsTried);
    for (const Player::Cards& cards : best)
        add(cards, m_weights);
    for (const double factor : {1 / daring, daring}) {
        Weights other = m_weights;
        other.danger *= factor;
        add(best.front(), other);
        ways.back().firstSight -= ofFirstSight * 0.05;
    }
    for (const Answer& action : actionsInPlaceOfCard(battle))
        ways.push_back({player, action});
    return ways;
}

double Planner::trial(const Way& way, Battle battle, Chance chance, int& positions) const {
    const Side side = battle.state().turn.side;
    const int began = battle.state().turn.number;
    Player own = way.player;
    Player enemy({}, *m_aims);
    Luck luck(side);
    Threats threats;
    const auto playUntil = [&](int turn) {
        for (; !battle.state().over && battle.state().turn.number < turn; ++positions) {
            const Answer answer = (battle.prompt().chooser() == side ? own : enemy).answer(battle, chance);
            luck.follow(battle, answer);
            battle.take(answer);
        }
        const double fair = luck.material(battle) - luckTakenOut * luck.close(battle);
        // A result is worth more than a banner, but one lucky trial must not outweigh all the others.
        const double result = !battle.state().winner ? 0 : battle.state().winner == side ? 1.5 : -1.5;
        return fair + result +
               ofFootings * Appraisal(battle.table(), side, *m_aims, m_weights, threats).footings();
    };
    ++positions;
    if (way.action)
        battle.take(*way.action);
    const double afterReply = playUntil(began + 2);
    own = Player(m_weights, *m_aims);
    return afterReply + ofThirdTurn * (playUntil(began + 3) - afterReply);
}

} // namespace acies::analysis
