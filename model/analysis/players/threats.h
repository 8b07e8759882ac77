#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/table.h"

namespace acies::analysis {

/// What one army's units could do to an enemy in a hex on their next turn, by their distance alone.
class Threats {
public:
    struct Found {
        /// The hexes to the nearest of them.
        int nearest = 0;
        double hits = 0;
    };

    Threats(const ancients::Table& table, Side army, const Weights& weights);

    /// `cap` is the most dice that the hex lets an attacker roll.
    Found at(Hex hex, const ancients::UnitFigures& target, int cap) const;

private:
    // A player asks this of every hex that any piece could reach. Small whole numbers in rows of one length let
    // the compiler weigh eight units at once.
    static constexpr std::size_t lanes = 8;
    using Row = std::array<std::int16_t, lanes>;

    struct Batch {
        Row x;
        Row y;
        /// From how far each could attack, and shoot.
        Row reach;
        Row range;
        Row dice;
        Row isElephant;
        /// The hits for each die, from the next hex and from afar; and those from just out of reach.
        Row beside;
        Row afar;
        Row further;
    };

    std::vector<Batch> m_batches;
    int m_farthest;
    std::int16_t m_shot;
    std::int16_t m_afarOnEvader;
};

} // namespace acies::analysis
