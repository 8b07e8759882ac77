#include "model/analysis/players/computer.h"

namespace acies::analysis {

std::shared_ptr<const Aims> aimsOf(const AnyBattle& battle) {
    return battle.ancients() != nullptr ? std::make_shared<const Aims>(battle.ancients()->rules()) : nullptr;
}

Computer::Computer(Skill skill, const AnyBattle& battle, Side side, std::shared_ptr<const Aims> aims)
    : m_aims(std::move(aims)) {
    if (skill == Skill::Random)
        return;
    if (battle.gboh() != nullptr)
        m_player.emplace<GbohPlayer>(skill == Skill::Greedy);
    else if (skill == Skill::Planner && battle.ancients()->rules().goals[side.index()])
        m_player.emplace<Planner>(battleWeights(), *m_aims);
    else if (skill == Skill::Planner)
        m_player.emplace<MissionPlanner>(missionWeights(), *m_aims);
    else
        m_player.emplace<Player>(Weights{.isGreedy = skill == Skill::Greedy}, *m_aims);
}

Answer Computer::answer(const AnyBattle& battle, Chance& chance) {
    return battle.gboh() != nullptr ? answer(*battle.gboh(), chance) : answer(*battle.ancients(), chance);
}

Answer Computer::answer(const gboh::Battle& battle, Chance& chance) {
    auto* player = std::get_if<GbohPlayer>(&m_player);
    return player != nullptr ? player->answer(battle, chance) : randomGbohAnswer(battle, chance);
}

Answer Computer::chosenAnswer(const ancients::Battle& battle, Chance& chance) {
    if (battle.prompt().kind == Prompt::Kind::Draw)
        return randomDraw(battle.prompt(), chance);
    if (auto* player = std::get_if<Player>(&m_player))
        return player->answer(battle, chance);
    if (auto* player = std::get_if<Planner>(&m_player))
        return player->answer(battle, chance);
    if (auto* player = std::get_if<MissionPlanner>(&m_player))
        return player->answer(battle, chance);
    return anyAnswer(battle, chance);
}

int mostTurnsOf(const AnyBattle& battle) {
    return battle.hasGameTurns() ? mostTurns / 10 : mostTurns;
}

} // namespace acies::analysis
