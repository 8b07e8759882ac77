// A computer player of any strength, for one army in a strict battle of either game.
#pragma once

#include "model/analysis/gboh_players/gboh_player.h"
#include "model/analysis/players/mission_planner.h"
#include "model/analysis/players/planner.h"
#include "model/systems/any_battle.h"

namespace acies::analysis {

enum class Skill : std::uint8_t { Random, Greedy, Tactical, Planner };
inline constexpr std::array skillIds{"random", "greedy", "tactical", "planner"};

/// Great Battles has no planner, so the tactical player stands in for it.
constexpr Skill skillFor(Skill wanted, bool isGboh) {
    return isGboh && wanted == Skill::Planner ? Skill::Tactical : wanted;
}

/// What every player of one battle's rules can share. It is null in Great Battles.
std::shared_ptr<const Aims> aimsOf(const AnyBattle& battle);

class Computer {
public:
    Computer(Skill skill, const AnyBattle& battle, Side side, std::shared_ptr<const Aims> aims);

    /// For a battle that is not over. Dice and cards are rolled and drawn fairly.
    Answer answer(const AnyBattle& battle, Chance& chance);
    Answer answer(const gboh::Battle& battle, Chance& chance);
    /// The answer may be one of the prompt's own, so it lasts only until the battle has taken it.
    [[gnu::always_inline]] const Answer& answer(const ancients::Battle& battle, Chance& chance) {
        if (std::holds_alternative<std::monostate>(m_player) && battle.prompt().kind == Prompt::Kind::Choice)
            if (const Answer& option = randomOption(battle.prompt(), chance); !needsJudgement(battle, option))
                return option;
        // A copy of an answer that has just been put together stalls the processor, so it is made in place.
        return *new (&m_answer) Answer(chosenAnswer(battle, chance));
    }

private:
    Answer chosenAnswer(const ancients::Battle& battle, Chance& chance);

    std::shared_ptr<const Aims> m_aims;
    /// The first plays at random.
    std::variant<std::monostate, Player, Planner, MissionPlanner, GbohPlayer> m_player;
    Answer m_answer;
};

/// The turns after which a game counts as unfinished: game turns in SPQR, and otherwise player turns.
int mostTurnsOf(const AnyBattle& battle);

} // namespace acies::analysis
