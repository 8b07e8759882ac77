// From one battle of a campaign to the next (M-CAMP).
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// A campaign's army between two battles.
class Muster {
public:
    enum class Fate : std::uint8_t { Survived, Veteran, Lost, Recruited };
    static constexpr std::array fateIds{"survived", "veteran", "lost", "recruited"};

    struct Entry {
        Piece piece;
        /// Its TQ in the last battle; none for a reinforcement.
        std::optional<int> formerTq;
        bool isLost = false;

        Fate fate() const;
    };

    /// The army as that battle leaves it: fresh, and with the referee's corrections. Nothing unless the battle
    /// names an army for a campaign.
    static std::optional<Muster> after(const Table& battle);

    const Scenario& fought() const { return m_fought; }
    /// Units first.
    const std::vector<Entry>& entries() const { return m_entries; }
    void setLost(int index, bool isLost) { m_entries.at(index).isLost = isLost; }
    /// Within the bounds of a counter.
    void setRating(int index, Rating rating, int value);
    void rename(int index, const std::string& name) { m_entries.at(index).piece.name = name; }
    /// A typical counter of that type, or another like one that the army has.
    void recruit(UnitType type);
    void recruitLike(int index);
    /// Takes back a reinforcement.
    void dismiss(int index);

    /// Those who are not lost, with a withdrawal level that follows their rout points.
    Army army(const Scenario& next) const;
    /// `next` with that army, in the places that it suggests. Nothing if it has no army of that id.
    std::optional<Scenario> inBattle(Scenario next) const;

private:
    void add(Piece unit);

    Scenario m_fought;
    Army m_army;
    std::vector<Entry> m_entries;
};

} // namespace acies::gboh
