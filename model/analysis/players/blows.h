// A computer player's quick guess at what blows and losses are worth, in banners. The engine gives the dice and
// the faces; nothing here decides a rule.
#pragma once

#include "model/analysis/players/weights.h"
#include "model/ancients/table.h"

namespace acies::analysis {

class Blows {
public:
    /// The table's state and the weights must outlive it.
    Blows(const ancients::Table& table, const Weights& weights) : m_table(table), m_weights(weights) {}

    /// To the attacker, less the battle back, if the target stands or if it evades.
    double closeCombat(PieceId unit, PieceId target, bool evades) const;
    /// The same, if the target does what it is likely to.
    double attack(PieceId unit, PieceId target) const;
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

/// What a hex's six neighbours hold, a byte for each.
class Neighbours {
public:
    Neighbours(const ancients::Table& table, Cell cell) {
        std::apply([&](auto... next) { ((m_bytes = m_bytes << 8U | table.holders(next).bits()), ...); },
                   table.board().neighbours(cell));
    }

    bool hold(ancients::Holders some) const { return (m_bytes & some.bits() * ones) != 0; }
    /// Those with a unit or leader of that army.
    int heldBy(Side side) const {
        const std::uint64_t held =
            (m_bytes | m_bytes >> indexOf(ancients::Holder::FirstLeader)) >> side.index() & ones;
        return static_cast<int>(held * ones >> 56U);
    }

private:
    static constexpr std::uint64_t ones = 0x0101010101010101U;

    std::uint64_t m_bytes = 0;
};

/// A unit of that army would have no hex to retreat to.
inline bool isCornered(const ancients::Table& table, Cell cell, Side side) {
    const auto [left, right] = table.rearHexes(cell, side);
    return !all(left, !table.unitAt(left)) && !all(right, !table.unitAt(right));
}

} // namespace acies::analysis
