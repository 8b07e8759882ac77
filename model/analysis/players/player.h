// Computer players for Ancients. A player looks at the board and its own hand, never at the enemy's or the
// deck.
#pragma once

#include "model/analysis/players/aims.h"
#include "model/analysis/players/random_play.h"

namespace acies::analysis {

enum class Skill : std::uint8_t { Random, Greedy, Tactical };
inline constexpr std::array skillIds{"random", "greedy", "tactical"};

class Player {
public:
    /// `aims` must be for the rules of the battles that it is shown, and outlive it.
    Player(Skill skill, const Aims& aims) : m_skill(skill), m_aims(&aims) {}

    /// For a strict battle that is not over. Dice and cards are rolled and drawn fairly.
    Answer answer(const ancients::Battle& battle, Chance& chance);

private:
    struct Plan {
        Answer answer;
        double worth = 0;
    };

    bool isGreedy() const { return m_skill == Skill::Greedy; }
    Plan usual(const ancients::Battle& battle);
    /// For whatever a house rule asks.
    Answer bestChoice(const ancients::Battle& battle, Chance& chance);
    std::optional<Answer> specialAction(const ancients::Battle& battle, double forgone, Chance& chance);

    // player_orders.cpp
    void weighOrders(const ancients::Battle& battle);
    Plan card(const ancients::Battle& battle);
    double worthOfCard(const ancients::Battle& battle, const Answer& play);
    Plan nextOrder(const ancients::Battle& battle);
    Answer keenest(const Prompt& prompt, Verb verb) const;
    /// Gives the rest of the orders of the play in that slot, and returns what all of them are worth.
    double giveOrders(ancients::Battle& trial, int slot) const;
    /// For Epic: the army card or the field cards that are worth most together.
    std::vector<Plan> bestHandOut(const ancients::Table& table, const std::vector<Plan>& plans) const;

    // player_choices.cpp
    Plan onTheBoard(const ancients::Battle& battle) const;

    Skill m_skill;
    const Aims* m_aims;
    /// By piece, what an order to it is worth; and the turn for which that was reckoned.
    std::vector<double> m_gains;
    int m_turn = -1;
    /// The cards that it means to play this turn.
    std::vector<Plan> m_cards;
};

} // namespace acies::analysis
