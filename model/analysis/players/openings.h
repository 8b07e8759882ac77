#pragma once

#include "model/analysis/players/blows.h"
#include "model/analysis/players/sandbox.h"

namespace acies::analysis {

/// What a piece may still do once it is in a hex.
enum class Then : std::uint8_t { Rest, Battle, Bonus };

/// The best blow that the sandbox's unit could strike from a hex, in banners.
class Openings {
public:
    /// Both must outlive it.
    Openings(Sandbox& sandbox, Side side, const Weights& weights);

    /// After a piece has been picked up.
    void follow();
    /// Most hexes are out of its reach, which the distance to the nearest enemy unit settles.
    bool mayStrike(int nearest) const { return nearest <= m_reach; }
    /// If that comes to no more than `toBeat`, the answer is only no more than that.
    double bestFrom(Cell cell, int hexes, Then then, int nearest, double toBeat);

private:
    double bestAttack(Cell cell, int hexes, double toBeat);
    double bestShot(Cell cell, int hexes);
    PieceId weakestWithin(int hexes, Cell cell);

    Sandbox& m_sandbox;
    const ancients::Table& m_table;
    const Weights& m_weights;
    Blows m_blows;
    Side m_enemy;
    bool m_facesLoneLeader;
    /// How far the unit might shoot, and how far the nearest enemy unit may be if it is to strike at all.
    int m_range = 0;
    int m_reach = 0;
    /// The enemy's units by their blocks, once a shot has been weighed.
    std::vector<std::pair<int, PieceId>> m_targets;
    /// Many of a unit's hexes give the same shot. These are the latest, by their targets.
    struct Shot {
        std::tuple<PieceId, PieceId, bool, int> cause;
        double worth = 0;
    };
    std::array<Shot, 8> m_shots{};
};

} // namespace acies::analysis
