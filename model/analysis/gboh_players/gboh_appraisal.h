// A computer player's guess at what shocks and places are worth in Great Battles, in rout points. The engine
// gives the charts' results; nothing here decides a rule.
#pragma once

#include "model/gboh/turn/reach.h"

namespace acies::analysis {

class GbohAppraisal {
public:
    /// A greedy eye sees the way to the enemy, and neither danger nor its own line.
    GbohAppraisal(const gboh::Table& table, bool isGreedy);
    GbohAppraisal(const GbohAppraisal&) = delete;
    GbohAppraisal& operator=(const GbohAppraisal&) = delete;
    ~GbohAppraisal() = default;

    /// To the attacker, over the ten rolls; nothing if the rules forbid it. It includes the wish to fight,
    /// which grows so that a battle ends.
    std::optional<double> shock(PieceId unit, PieceId target);
    /// The unit at that stop, with the shock or the shot that it would have there.
    double place(PieceId unit, const gboh::Reach::Stop& stop, bool hasMoved);
    double leaderPlace(PieceId leader, Cell cell) const;

    /// What so many more hits cost the unit.
    static double lossTo(const gboh::Table& table, PieceId unit, double hits);
    /// The nearest standing enemy; none if there is none.
    PieceId nearestEnemy(PieceId piece) const;
    /// Whether it fights with missiles, and keeps out of shock.
    static bool isScreen(const gboh::Table& table, PieceId unit);
    /// From -1 to 1: how nearly a piece in that hex, facing so, looks toward the other hex.
    static double bearing(Hex from, int facing, Hex to);

private:
    double attacks(PieceId unit);
    double exposure(PieceId unit) const;
    int neighbours(PieceId unit) const;
    const gboh::Pieces& followers(PieceId leader) const;

    gboh::State m_state;
    gboh::Table m_table;
    bool m_isGreedy;
    /// The standing units of each side.
    std::array<gboh::Pieces, 2> m_units;
    mutable std::map<PieceId, gboh::Pieces> m_followers;
};

} // namespace acies::analysis
