#include "model/analysis/players/mission_planner.h"

#include "model/analysis/players/outlook.h"

#include <numeric>

namespace acies::analysis {

std::array<Weights, 4> tempersOf(const Weights& usual) {
    std::array tempers{usual, usual, usual, usual};
    auto& [wary, eager, close, heedless] = tempers;
    wary.danger *= 3;
    eager.closeCombat *= 3;
    eager.shot *= 3;
    eager.battleBack = 1;
    close.gathering *= 4;
    close.vanguard = 0.5;
    heedless.danger *= 0.1;
    heedless.gathering = 0;
    heedless.vanguard = Weights().vanguard;
    heedless.arrival *= 3;
    heedless.closeCombat = 0.5;
    heedless.alone = 0.2;
    return tempers;
}

Answer MissionPlanner::answer(const ancients::Battle& battle, Chance& chance) {
    // In solo play it draws for the other army too.
    if (battle.prompt().kind == Prompt::Kind::Draw)
        return randomAnswer(battle.prompt(), chance);
    const int turn = battle.state().turn.number;
    const Side side = battle.prompt().chooser();
    if (std::exchange(m_staged, turn) != turn) {
        m_stage = stageOf(battle.table(), side);
        m_player.weighBy(weights());
    }
    if (m_positions > 0 && opensTurn(battle) && std::exchange(m_planned, turn) != turn)
        if (const std::optional<double> chanceToWin = outlookOf(battle.table(), side, *m_aims)) {
            const Way best = bestWay(waysOf(battle, *chanceToWin), battle, chance, m_positions,
                                     std::bind_front(&MissionPlanner::trial, this));
            m_player = best.player;
            if (best.action)
                return *best.action;
        }
    return m_player.answer(battle, chance);
}

Stage MissionPlanner::stageOf(const ancients::Table& table, Side side) const {
    // An assault that has begun is kept up by its own measure.
    const Weights& own = (*m_weights)[indexOf(m_stage == Stage::Assault ? m_stage : Stage::Approach)];
    const std::optional<Expedition> expedition = Expedition::of(table, side, *m_aims, own);
    return !expedition                            ? Stage::Homeward
           : expedition->steps <= own.assaultFrom ? Stage::Assault
                                                  : Stage::Approach;
}

std::vector<Way> MissionPlanner::waysOf(const ancients::Battle& battle, double chanceToWin) const {
    constexpr std::size_t cardsTried = 3;
    // A banner's worth at first sight counts for this much of the log-odds, and another temper starts so far
    // behind.
    const double scale = 0.3 * chanceToWin * (1 - chanceToWin);
    constexpr double handicap = 0.3;
    const auto worthOf = [](const Player::Cards& cards) {
        return std::transform_reduce(cards.begin(), cards.end(), 0.0, std::plus(),
                                     std::mem_fn(&Player::Plan::worth));
    };
    Player player(weights(), *m_aims);
    std::vector<Way> ways;
    const std::vector<Player::Cards> best = player.bestCards(battle, cardsTried);
    for (const Player::Cards& cards : best)
        ways.emplace_back(Way{player, {}, scale * worthOf(cards)}).player.commit(battle, cards, weights());
    const double most = std::max(worthOf(best.front()), weights().passing);
    for (const Weights& temper : tempersOf(weights())) {
        Player other(temper, *m_aims);
        other.commit(battle, other.bestCards(battle, 1).front(), temper);
        ways.push_back({other, {}, scale * (most - handicap)});
    }
    for (const Answer& action : actionsInPlaceOfCard(battle))
        ways.push_back({player, action, scale * weights().passing});
    return ways;
}

double MissionPlanner::trial(const Way& way, ancients::Battle battle, Chance dice, int& positions) const {
    const Side side = battle.state().turn.side;
    const int began = battle.state().turn.number;
    const Scratch own(way.player);
    const Scratch enemy(Player({}, *m_aims));
    // The reply has its own dice, which are then the same however many this way has rolled.
    Chance replyDice(dice.below(1 << 30));
    ++positions;
    if (way.action)
        battle.take(*way.action);
    for (; !battle.state().over && battle.state().turn.number < began + 2; ++positions)
        battle.take((battle.prompt().chooser() == side ? own : enemy)
                        ->answer(battle, battle.state().turn.number == began ? dice : replyDice));
    return outlookOf(battle.table(), side, *m_aims).value_or(1);
}

} // namespace acies::analysis
