#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/table.h"
#include "model/base/lanes.h"

namespace acies::analysis {

/// What one army's units could do to an enemy in each hex on their next turn, by their distance alone. A player
/// asks this of every hex that any piece could reach. So hexes are weighed eight at once, when first asked for,
/// and not again while those units stand still.
class Threats {
public:
    struct Found {
        /// The hexes to the nearest of them.
        int nearest = 0;
        double hits = 0;
        /// The most dice that the hex lets an attacker roll.
        int cap = 0;
    };

    /// Before it is asked about that table. The rules must be the same each time.
    void follow(const ancients::Table& table, Side army, const Weights& weights);

    Found at(const ancients::Table& table, Cell cell, const ancients::UnitFigures& target) {
        const auto index = static_cast<std::size_t>(cell.index());
        if (m_isKnown[index / laneCount] == 0) [[unlikely]]
            weigh(table, index / laneCount);
        const Stretch& stretch = m_stretches[index / laneCount];
        const std::size_t lane = index % laneCount;
        const Hits& hits = stretch.hits[target.evades == ancients::Evades::Anyone ? 1 : 0];
        const int cap = stretch.cap[lane];
        return {stretch.nearest[lane],
                (hits.parts[lane] + hits.byElephants[lane] * std::min(cap, target.elephantDice)) *
                    (1 / partsOfHit),
                cap};
    }

private:
    /// Hits are counted in such parts.
    static constexpr double partsOfHit = 240;

    /// All that the threats depend on.
    struct Cause {
        struct Unit {
            Cell at;
            ancients::UnitType type;
            bool isLed;

            bool operator==(const Unit&) const = default;
        };
        std::vector<Unit> units;
        std::array<double, 4> weights{};
        /// Terrain is taken to last a turn.
        int turn = -1;

        bool operator==(const Cause&) const = default;
    };
    /// One unit's figures, in every lane.
    struct Source {
        Lanes x;
        Lanes y;
        /// From how far it could attack, and shoot.
        Lanes reach;
        Lanes range;
        Lanes dice;
        /// The hits for each die, from the next hex and from afar; and those from just out of reach.
        Lanes beside;
        Lanes afar;
        Lanes further;
        bool isElephant;
    };
    struct Hits {
        Lanes parts;
        /// For each die, since an elephant's dice go by its target.
        Lanes byElephants;
    };
    struct Stretch {
        Lanes nearest;
        Lanes cap;
        /// On one who stands, and on one who evades.
        std::array<Hits, 2> hits;
    };

    static Lanes partsOf(double faces) { return inAllLanes(static_cast<int>(faces * (partsOfHit / 6))); }
    void weigh(const ancients::Table& table, std::size_t number);

    Cause m_cause;
    Cause m_latest;
    std::vector<Source> m_sources;
    Lanes m_shot{};
    Lanes m_afarOnEvader{};
    std::vector<Stretch> m_stretches;
    std::vector<std::uint8_t> m_isKnown;
};

} // namespace acies::analysis
