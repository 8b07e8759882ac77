// A player of Ancients that takes the best option in sight. It looks at the board and its own hand, never at
// the enemy's or the deck.
#pragma once

#include "model/analysis/players/appraisal.h"
#include "model/analysis/players/random_play.h"

namespace acies::analysis {

class Player {
public:
    /// `aims` must be for the rules of the battles that it is shown, and outlive it.
    Player(const Weights& weights, const Aims& aims) : m_weights(weights), m_aims(&aims) {}

    struct Plan {
        Answer answer;
        double worth = 0;
    };
    /// The cards of one turn: one, or in Epic up to three.
    using Cards = std::vector<Plan>;

    using Verbs = EnumSet<Verb, std::uint64_t>;

    /// For a strict battle that is not over. Dice and cards are rolled and drawn fairly.
    Answer answer(const ancients::Battle& battle, Chance& chance);

    void weighBy(const Weights& weights) { m_weights = weights; }

    /// For a turn that has no card yet: so many of the best, the best first.
    std::vector<Cards> bestCards(const ancients::Battle& battle, std::size_t most);
    /// It plays that turn with these cards and weights, and takes no special action in their place.
    void commit(const ancients::Battle& battle, Cards cards, const Weights& weights);

private:
    Appraisal appraisalOf(const ancients::Battle& battle, Side side) const {
        return {battle.table(), side, *m_aims, m_weights, m_threats};
    }
    Answer discard(const ancients::Battle& battle) const;
    Plan usual(const ancients::Battle& battle, Verbs verbs);
    /// For whatever a house rule asks.
    Answer bestChoice(const ancients::Battle& battle, Chance& chance);
    std::optional<Answer> specialAction(const ancients::Battle& battle, double forgone, Chance& chance);

    // player_orders.cpp
    void weighOrders(const ancients::Battle& battle);
    Plan card(const ancients::Battle& battle);
    double worthOfCard(const ancients::Battle& battle, const Answer& play);
    Plan nextOrder(const ancients::Battle& battle);
    Answer keenest(const Prompt& prompt, Verb verb) const;
    /// Of so many of the pieces that may be ordered.
    double keenestGains(const Prompt& prompt, int orders) const;
    /// For the play in that slot, in this turn.
    bool isGivingOrders(const ancients::Battle& trial, int slot) const;
    /// Gives the rest of the orders of the play in that slot, and returns what all of them are worth.
    double giveOrders(ancients::Battle& trial, int slot) const;
    /// For Epic: the army card or the field cards that are worth most together.
    std::vector<Plan> bestHandOut(const ancients::Table& table, const std::vector<Plan>& plans) const;

    // player_choices.cpp
    Plan onTheBoard(const ancients::Battle& battle) const;

    Weights m_weights;
    const Aims* m_aims;
    mutable Threats m_threats;
    /// By piece, what an order to it is worth; and the turn for which that was reckoned.
    std::vector<double> m_gains;
    int m_turn = -1;
    /// The cards that it means to play this turn.
    Cards m_cards;
    int m_committed = -1;
    /// By card, what it was worth when it was last tried.
    std::array<std::optional<double>, ancients::mostCards> m_worths{};
};

} // namespace acies::analysis
