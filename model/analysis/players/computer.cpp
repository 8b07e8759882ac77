#include "model/analysis/players/computer.h"

namespace acies::analysis {

std::shared_ptr<const Aims> aimsOf(const AnyBattle& battle) {
    return battle.ancients() != nullptr ? std::make_shared<const Aims>(battle.ancients()->rules()) : nullptr;
}

Computer::Computer(Skill skill, const AnyBattle& battle, Side side, std::shared_ptr<const Aims> aims)
    : m_aims(std::move(aims)), m_side(side) {
    if (skill == Skill::Random)
        return;
    if (battle.gboh() != nullptr)
        m_player.emplace<GbohPlayer>(skill == Skill::Greedy);
    else if (skill == Skill::Planner && battle.ancients()->rules().goals[side.index()])
        m_player.emplace<Planner>(battleWeights(), *m_aims);
    else if (skill == Skill::Planner) // Three turns show a long march's dangers and not its end, so a search
                                      // would hold the army back.
        m_player.emplace<Planner>(missionWeights(), *m_aims, Search{.positions = 0});
    else
        m_player.emplace<Player>(Weights{.isGreedy = skill == Skill::Greedy}, *m_aims);
}

Answer Computer::answer(const AnyBattle& battle, Chance& chance) {
    if (auto* player = std::get_if<Player>(&m_player))
        return player->answer(*battle.ancients(), chance);
    if (auto* player = std::get_if<Planner>(&m_player)) {
        if (const ancients::Table table = battle.ancients()->table();
            !table.rules.goals[m_side.index()] && table.army(m_side).missionDone)
            player->weighBy(homewardWeights());
        return player->answer(*battle.ancients(), chance);
    }
    if (auto* player = std::get_if<GbohPlayer>(&m_player))
        return player->answer(*battle.gboh(), chance);
    if (battle.gboh() != nullptr)
        return randomGbohAnswer(*battle.gboh(), chance);
    const Answer any = randomAnswer(battle.ancients()->prompt(), chance);
    return needsJudgement(*battle.ancients(), any) ? answer(battle, chance) : any;
}

int mostTurnsOf(const AnyBattle& battle) {
    return battle.hasGameTurns() ? mostTurns / 10 : mostTurns;
}

} // namespace acies::analysis
