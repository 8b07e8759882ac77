// The quick search for the hexes that a piece can reach.
#pragma once

#include "model/ancients/turn/movement.h"

namespace acies::ancients {

inline Mover moverOf(const Table& table, PieceId piece, const Allowance& allowance) {
    return {table[piece].side, HexState::slotOf(table[piece]), static_cast<bool>(table.leaderWith(piece)),
            allowance.through || allowance.throughIdle};
}

/// A piece leaves a marsh or a wall by one hex only.
inline int limitFrom(const Table& table, PieceId piece, int hexes) {
    const Terrain& start = table.terrain(table[piece].at);
    return std::min(hexes, start.marsh || start.wall ? 1 : mostDice);
}

/// Finds all the hexes that are equally far at once. It serves where only the map's ground and other pieces are
/// in the way, and a patch holds all that matters.
class Flood {
public:
    Flood(const Table& table, PieceId piece, const Allowance& allowance)
        : around(table.board().spots(), table[piece].at),
          m_table(table),
          m_piece(piece),
          m_allowance(allowance),
          m_limit(limitFrom(table, piece, std::max(allowance.move, allowance.charge))) {}

    const Spots::Around around;

    bool serves() const {
        // A charge looks one hex further, for the enemy.
        return m_limit + (m_allowance.charge > 0 ? 1 : 0) <= m_table.board().spots().reach() &&
               !m_allowance.throughIdle && !m_allowance.fallsBack && m_allowance.march == 0 &&
               !m_table.state.hexes.isAnyLaid() && !(m_table.hasSpecialRules() && rulesOnEntry());
    }
    /// Where the piece may end. `visit` is shown those within one hex, then within two, and so on.
    template <class Visit>
    Patch ends(Visit visit) const {
        const auto held = [this](HexState::Slot slot, Side side) {
            return m_table.state.hexes.held(slot, side, around);
        };
        const Passage<Patch> free = amongPieces(moverOf(m_table, m_piece, m_allowance), held);
        const Spots& spots = m_table.board().spots();
        Patch ends{};
        Patch near = around.within(1);
        for (int hexes = hexesSpent(m_table, m_piece) + 1; hexes <= m_limit; ++hexes) {
            Passage<Patch> passage =
                free & m_table.rules.going.overGround(m_table[m_piece].type, hexes == 1, around);
            if (hexes > m_allowance.move)
                passage.ends &= spots.widened(held(HexState::Unit, other(m_table[m_piece].side)));
            visit(ends |= near & passage.ends, hexes);
            if (hexes < m_limit)
                near = spots.widened(near & passage.passes);
        }
        return ends;
    }

private:
    bool rulesOnEntry() const {
        const Rules& rules = m_table.rules;
        return !rules.specials.with(&Special::whyNotEnter).empty() ||
               rules.house.rulesOn(house::Part::Forbid, house::Act::Enter) ||
               rules.house.rulesOn(house::Part::Require, house::Act::Stop);
    }

    const Table& m_table;
    PieceId m_piece;
    const Allowance& m_allowance;
    int m_limit;
};

} // namespace acies::ancients
