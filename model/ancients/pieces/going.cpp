#include "model/ancients/pieces/going.h"

namespace acies::ancients {

Going::Going(const Board& board, const HexStates& hexes, const UnitTable& types,
             const std::vector<Terrain>& kinds)
    : m_sets(board.spots(), 4 * types.size()) {
    for (const UnitFigures& type : types)
        for (const bool isFirstHex : {true, false})
            for (int index = 0; index < board.size(); ++index) {
                const Cell cell(index);
                const auto [ends, passes] = ancients::overGround(type, kinds[hexes[cell].terrain], isFirstHex);
                m_sets.set(numberOf(type.type, isFirstHex), board.spots().of(cell), ends != 0);
                m_sets.set(numberOf(type.type, isFirstHex) + 1, board.spots().of(cell), passes != 0);
            }
}

} // namespace acies::ancients
