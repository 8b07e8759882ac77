// A computer player's quick guess at what blows and losses are worth, in banners. The engine gives the dice and
// the faces; nothing here decides a rule.
#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/table.h"

#include <limits>

namespace acies::analysis {

class Blows {
public:
    static constexpr double anything = std::numeric_limits<double>::lowest();

    /// The table's state and the weights must outlive it.
    Blows(const ancients::Table& table, const Weights& weights) : m_table(table), m_weights(weights) {}

    /// To the attacker, less the battle back, if the target stands or if it evades.
    /// If it comes to no more than `toBeat`, the battle back may be left out.
    double closeCombat(PieceId unit, PieceId target, bool evades, double toBeat = anything) const;
    /// The same, if the target does what it is likely to.
    double attack(PieceId unit, PieceId target, double toBeat = anything) const;
    double fire(PieceId unit, PieceId target) const;

    double worthOfBlock(PieceId unit) const {
        return (m_weights.unit + m_weights.unitPerDie * m_table.figures(unit).attackDice) /
               m_table[unit].startBlocks;
    }
    /// Of one of that army's pieces, apart from any leader with it.
    double worthOfKill(Side side) const {
        const std::optional<int> goal = m_table.rules.goals[other(side).index()];
        return goal && m_table.army(other(side)).banners + 1 >= *goal ? m_weights.lastBanner : m_weights.banner;
    }
    /// The army's banners and blocks, less the enemy's.
    double material(Side side) const;

private:
    struct Blow {
        double worth = 0;
        double kills = 0;
        double drivesOff = 0;
    };
    Blow blow(const ancients::Strike& strike) const;

    ancients::Table m_table;
    const Weights& m_weights;
};

/// A unit of that army would have no hex to retreat to.
inline bool isCornered(const ancients::Table& table, Cell cell, Side side) {
    const auto [left, right] = table.rearHexes(cell, side);
    return (!left || table.unitAt(left)) && (!right || table.unitAt(right));
}

} // namespace acies::analysis
