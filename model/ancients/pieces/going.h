// What a hex's ground, and whoever stands there, let a moving piece do (move.unit, move.leader, move.pickup).
// A balance run asks this more often than anything, so the answers are kept in tables.
#pragma once

#include "model/ancients/pieces/hex_state.h"
#include "model/ancients/pieces/terrain.h"

namespace acies::ancients {

enum class May : std::uint8_t { End, Pass };
using Passage = EnumSet<May, std::uint8_t>;

struct Mover {
    Side side;
    HexState::Slot sort = HexState::Unit;
    bool bringsLeader = false;
    bool passesUnits = false;
};

/// By the bits of a hex's Holders.
const Passage* passagesAmongPieces(const Mover& mover);

class Going {
public:
    Going() = default;
    Going(const UnitTable& types, const std::vector<Terrain>& kinds);

    /// By the index of a terrain, for a move's first hex or a later one.
    const Passage* overGround(UnitType type, bool isFirstHex) const {
        return &m_passages[(2 * indexOf(type) + (isFirstHex ? 0 : 1)) * m_kinds];
    }

private:
    std::size_t m_kinds = 0;
    std::vector<Passage> m_passages;
};

} // namespace acies::ancients
