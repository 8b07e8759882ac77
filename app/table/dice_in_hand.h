#pragma once

#include "app/table/view.h"

namespace acies::table {

/// The dice that each seat has typed for the roll in hand. No seat sees another's until they count.
class DiceInHand {
public:
    Dice of(Seat seat) const;
    void set(Seat seat, Dice dice);
    void clear() { m_hands.clear(); }
    /// Keeps no more than that many for any seat.
    void trim(int most);
    /// A seat that holds that many dice.
    std::optional<Seat> holderOf(int dice) const;

    /// The seat's dice as an answer. It remembers their order, which the answer does not.
    Answer cast(Seat seat, bool tenSided);
    /// Puts the dice of that roll back in the seat's hand but for the last, if it is the one that was cast
    /// last.
    void pickUp(Seat seat, const Answer& roll);

private:
    std::vector<std::pair<Seat, Dice>> m_hands;
    Dice m_lastDice;
    Answer m_lastRoll;
};

} // namespace acies::table
