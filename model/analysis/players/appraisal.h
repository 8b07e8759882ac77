// A computer player's quick guess at what blows and positions are worth, in banners. The engine gives the dice,
// the faces and the moves; nothing here decides a rule. It reads neither the enemy's hand nor the deck.
#pragma once

#include "model/analysis/players/aims.h"
#include "model/analysis/players/threats.h"

namespace acies::analysis {

class Appraisal {
public:
    /// `side` is the one that thinks, and whose hand may count.
    Appraisal(const ancients::Table& table, Side side, const Aims& aims, const Weights& weights);
    Appraisal(const Appraisal&) = delete;
    Appraisal& operator=(const Appraisal&) = delete;
    ~Appraisal() = default;

    /// To the attacker, less the battle back, if the target stands or if it evades.
    double closeCombat(PieceId unit, PieceId target, bool evades) const;
    /// The same, if the target does what it is likely to.
    double attack(PieceId unit, PieceId target) const;
    double fire(PieceId unit, PieceId target) const;

    enum class Then : std::uint8_t { Rest, Battle, Bonus };
    /// The piece in that hex, after moving that far, with its best blow from there if it has one.
    double place(PieceId piece, Cell cell, int hexes, Then then);
    /// How much better off the piece would be for an order.
    double order(PieceId piece);
    /// The whole board, for that side.
    double standing(Side side);
    /// The places of its pieces alone.
    double footings(Side side);
    /// Its banners and blocks alone, less the enemy's.
    double material(Side side) const;

private:
    struct Blow {
        double worth = 0;
        double kills = 0;
        double drivesOff = 0;
    };
    Blow blow(const ancients::Strike& strike) const;
    double worthOfBlock(PieceId unit) const;
    double worthOfKill(PieceId piece) const;
    bool wouldEvade(PieceId unit, PieceId attacker) const;
    /// The neighbouring hexes that hold a unit or leader of that army.
    int heldBeside(Cell cell, Side side) const;
    int friendsBeside(PieceId piece) const { return heldBeside(m_table[piece].at, m_table[piece].side); }
    const Threats& threatsTo(Side side) const;
    void noteHolder(Cell cell);
    double bestBlow(PieceId unit, int hexes, Then then, int nearest) const;
    double boldnessOf(Side side) const;

    double aimOf(PieceId piece) const;
    double worthOfLeaving(PieceId piece) const;
    double dangerTo(PieceId unit, double hits, int cap, int friends) const;
    bool isCornered(PieceId unit) const;
    double footing(PieceId unit, const Threats::Found& threat, int cap) const;
    double placeOfUnit(PieceId unit, int hexes, Then then) const;
    double readiness(PieceId unit, int nearest) const;
    double leaderFooting(PieceId leader) const;
    void shift(PieceId piece, Cell to, bool withLeader);

    ancients::State m_state;
    ancients::Table m_table;
    const Aims& m_aims;
    const Weights& m_weights;
    Side m_side;
    std::array<double, 2> m_boldness{};
    std::vector<Role> m_roles;
    /// By section, the orders that the hand holds for it.
    std::array<int, 3> m_ordersInHand{};
    /// By cell, after one for the hexes off the board: the index of the army that holds it, or -1.
    std::vector<std::int8_t> m_holders;
    /// By the army that they are to. Each is made when it is first needed.
    mutable std::array<std::optional<Threats>, 2> m_threats;
};

} // namespace acies::analysis
