// What stands in each hex, so that the board can be searched without a look at every piece.
#pragma once

#include "model/ancients/pieces/piece_state.h"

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

    static int slotOf(const PieceState& piece) {
        return (piece.isLeader() ? Leader : Unit) + (piece.isObject ? Object : Unit);
    }
    void hold(PieceId id, const PieceState& piece) {
        release(piece);
        pieces[slotOf(piece)] = id;
        holders = holders | Holders::fromBits(unitOf(piece.side).bits() << (2 * slotOf(piece)));
    }
    void release(const PieceState& piece) {
        pieces[slotOf(piece)] = {};
        holders = holders.without(Holders::fromBits(3U << (2 * slotOf(piece))));
    }
    void lay(int kind) {
        terrain = kind;
        isLaid = true;
    }
    bool operator==(const HexState&) const = default;
};

/// By cell. No cell at all, as beyond the board's edge, is an empty hex.
class HexStates {
public:
    explicit HexStates(int count = 0) : m_hexes(count + 1) {}

    const HexState& operator[](Cell cell) const { return begin()[cell.index()]; }
    HexState& operator[](Cell cell) { return begin()[cell.index()]; }
    const HexState* begin() const { return m_hexes.data() + 1; }
    HexState* begin() { return m_hexes.data() + 1; }
    HexState* end() { return begin() + size(); }
    std::size_t size() const { return m_hexes.size() - 1; }
    bool operator==(const HexStates&) const = default;

private:
    std::vector<HexState> m_hexes;
};

} // namespace acies::ancients
