// What stands in each hex, so that the board can be searched without a look at every piece.
#pragma once

#include "model/ancients/pieces/piece_state.h"
#include "model/hex/board.h"
#include "model/hex/hex_sets.h"

namespace acies::ancients {

/// A hex holds one unit, one leader and one object, each of the first army or the second.
enum class Holder : std::uint8_t {
    FirstUnit,
    SecondUnit,
    FirstLeader,
    SecondLeader,
    FirstObject,
    SecondObject
};
using Holders = EnumSet<Holder, std::uint8_t>;

constexpr Holders unitOf(Side side) {
    return Holders::fromBits(1 + side.index());
}
constexpr Holders leaderOf(Side side) {
    return Holders::fromBits(unitOf(side).bits() << indexOf(Holder::FirstLeader));
}
constexpr Holders troopsOf(Side side) {
    return unitOf(side) | leaderOf(side);
}

struct HexState {
    enum Slot : std::uint8_t { Unit, Leader, Object };

    std::array<PieceId, 3> pieces;
    Holders holders;
    /// Its terrain has taken the place of the map's.
    bool isLaid = false;
    /// An index into Rules::terrain.
    Small terrain;

    static Slot slotOf(const PieceState& piece) {
        return static_cast<Slot>((piece.isLeader() ? Leader : Unit) + (piece.isObject ? Object : Unit));
    }
    static Holder holderOf(Slot slot, Side side) { return static_cast<Holder>(2 * slot + side.index()); }
    static Holder holderOf(const PieceState& piece) { return holderOf(slotOf(piece), piece.side); }
    static Holders bothArmies(const PieceState& piece) { return Holders::fromBits(3U << (2 * slotOf(piece))); }
    void hold(PieceId id, const PieceState& piece) {
        pieces[slotOf(piece)] = id;
        holders = holders.without(bothArmies(piece)) | Holders::fromBits(1U << indexOf(holderOf(piece)));
    }
    void release(const PieceState& piece) {
        pieces[slotOf(piece)] = {};
        holders = holders.without(bothArmies(piece));
    }
    bool operator==(const HexState&) const = default;
};

/// By cell. No cell at all, as beyond the board's edge, is an empty hex.
class HexStates {
public:
    HexStates() = default;
    explicit HexStates(const Board& board)
        : m_hexes(board.size() + 1), m_held(board.spots(), indexOf(Holder::SecondObject) + 1) {}

    const HexState& operator[](Cell cell) const { return begin()[cell.index()]; }
    HexState& operator[](Cell cell) { return begin()[cell.index()]; }
    const HexState* begin() const { return m_hexes.data() + 1; }
    HexState* begin() { return m_hexes.data() + 1; }
    HexState* end() { return begin() + size(); }
    std::size_t size() const { return m_hexes.size() - 1; }

    /// Where an army's units, leaders or objects stand.
    Patch held(HexState::Slot slot, Side side, const Spots::Around& around) const {
        return m_held.patch(indexOf(HexState::holderOf(slot, side)), around);
    }
    bool isAnyLaid() const { return m_isAnyLaid; }

    /// The piece has gone from there to the hex that it names. Either may be none.
    void shift(const Board& board, PieceId id, PieceState piece, Cell from) {
        const std::size_t holder = indexOf(HexState::holderOf(piece));
        (*this)[from].release(piece);
        m_held.set(holder, board.spots().of(from), false);
        if (!piece.at)
            return;
        (*this)[piece.at].hold(id, piece);
        m_held.set(holder, board.spots().of(piece.at), true);
    }
    void releaseAll() {
        for (HexState& hex : m_hexes)
            hex = {.isLaid = hex.isLaid, .terrain = hex.terrain};
        m_held.clear();
        m_isAnyLaid = std::ranges::any_of(m_hexes, &HexState::isLaid);
    }
    void lay(Cell cell, int kind) {
        (*this)[cell].terrain = kind;
        (*this)[cell].isLaid = m_isAnyLaid = true;
    }
    bool operator==(const HexStates&) const = default;

private:
    std::vector<HexState> m_hexes = std::vector<HexState>(1);
    /// By Holder.
    HexSets m_held;
    bool m_isAnyLaid = false;
};

} // namespace acies::ancients
