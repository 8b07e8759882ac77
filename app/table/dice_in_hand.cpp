#include "app/table/dice_in_hand.h"

namespace acies::table {

Dice DiceInHand::of(Seat seat) const {
    const auto hand = std::ranges::find(m_hands, seat, &std::pair<Seat, Dice>::first);
    return hand == m_hands.end() ? Dice() : hand->second;
}

void DiceInHand::set(Seat seat, Dice dice) {
    std::erase_if(m_hands, [seat](const auto& hand) { return hand.first == seat; });
    m_hands.emplace_back(seat, std::move(dice));
}

void DiceInHand::trim(int most) {
    for (auto& [seat, dice] : m_hands)
        dice.resize(std::min<std::size_t>(dice.size(), std::max(0, most)));
}

std::optional<Seat> DiceInHand::holderOf(int dice) const {
    const auto hand =
        std::ranges::find_if(m_hands, [dice](const auto& one) { return std::ssize(one.second) == dice; });
    return hand == m_hands.end() || dice == 0 ? std::nullopt : std::optional(hand->first);
}

Answer DiceInHand::cast(Seat seat, bool tenSided) {
    m_lastDice = of(seat);
    m_lastRoll = {Verb::Roll};
    for (const int die : m_lastDice)
        if (tenSided)
            m_lastRoll.value = die;
        else
            m_lastRoll.faces.add(allFaces.at(die));
    return m_lastRoll;
}

void DiceInHand::pickUp(Seat seat, const Answer& roll) {
    if (roll == m_lastRoll && !m_lastDice.empty())
        set(seat, {m_lastDice.begin(), m_lastDice.end() - 1});
}

} // namespace acies::table
