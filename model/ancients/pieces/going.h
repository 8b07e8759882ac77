// What a hex's ground, and whoever stands there, let a moving piece do (move.unit, move.leader, move.pickup).
// Each rule is about a set of hexes, which is a Patch or the lowest bit for one hex alone.
#pragma once

#include "model/ancients/pieces/hex_state.h"
#include "model/ancients/pieces/terrain.h"

namespace acies::ancients {

/// Where it may end, and where it may go on from.
template <class Hexes>
struct Passage {
    Hexes ends;
    Hexes passes;

    bool isClosed() const { return (ends | passes) == 0; }
    Passage operator~() const { return {~ends, ~passes}; }
    Passage operator&(const Passage& other) const { return {ends & other.ends, passes & other.passes}; }
};

struct Mover {
    Side side;
    HexState::Slot sort = HexState::Unit;
    bool bringsLeader = false;
    bool passesUnits = false;
};

/// `held` gives the hexes of an army's units, leaders or objects.
template <class Held, class Hexes = std::invoke_result_t<Held, HexState::Slot, Side>>
Passage<Hexes> amongPieces(const Mover& mover, Held held) {
    using enum HexState::Slot;
    const Hexes free = ~(held(Unit, other(mover.side)) | held(Leader, other(mover.side)));
    const Hexes units = held(Unit, mover.side);
    const Hexes leaders = held(Leader, mover.side);
    if (mover.sort == Object) {
        const Hexes empty = free & ~(units | leaders | held(Object, Side(0)) | held(Object, Side(1)));
        return {empty, empty};
    }
    if (mover.sort == Leader)
        return {free & ~leaders, free};
    const Hexes empty = free & ~(units | leaders);
    return {mover.bringsLeader ? empty : free & ~units, mover.passesUnits ? empty | units : empty};
}

inline Passage<unsigned> overGround(const UnitFigures& type, const Terrain& terrain, bool isFirstHex) {
    const bool enters = !terrain.barred.has(type) && (isFirstHex || !terrain.wall);
    return {enters, enters && !terrain.stops.has(type)};
}

/// overGround() for every type and hex, with the terrain that the battle begins with.
class Going {
public:
    Going() = default;
    Going(const Board& board, const HexStates& hexes, const UnitTable& types,
          const std::vector<Terrain>& kinds);

    Passage<Patch> overGround(UnitType type, bool isFirstHex, const Spots::Around& around) const {
        const std::size_t number = numberOf(type, isFirstHex);
        return {m_sets.patch(number, around), m_sets.patch(number + 1, around)};
    }

private:
    static std::size_t numberOf(UnitType type, bool isFirstHex) {
        return 4 * indexOf(type) + (isFirstHex ? 0 : 2);
    }

    HexSets m_sets;
};

} // namespace acies::ancients
