// A computer player's quick guess at what blows and positions are worth, in banners. The engine gives the dice,
// the faces and the moves; nothing here decides a rule. It reads no hand and no deck.
#pragma once

#include "model/analysis/players/aims.h"

namespace acies::analysis {

class Appraisal {
public:
    /// A greedy eye sees hits and nothing else.
    Appraisal(const ancients::Table& table, const Aims& aims, bool greedy);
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
    int friendsBeside(PieceId piece) const;
    double bestBlow(PieceId unit, int hexes, Then then) const;
    double footing(PieceId unit) const;
    double leaderFooting(PieceId leader) const;
    void shift(PieceId piece, Cell to, bool withLeader);

    ancients::State m_state;
    ancients::Table m_table;
    const Aims& m_aims;
    bool m_greedy;
    struct Unit {
        PieceId id;
        Hex hex;
        const ancients::UnitFigures* figures;
    };
    std::array<std::vector<Unit>, 2> m_units;
};

} // namespace acies::analysis
