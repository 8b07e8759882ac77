#include "model/ancients/pieces/state.h"

namespace acies::ancients {

void State::reindex() {
    for (HexState& hex : hexes)
        hex = {.isLaid = hex.isLaid, .terrain = hex.terrain};
    armySpans = {};
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const PieceState& piece = pieces[index];
        if (piece.at)
            hexes[piece.at].hold(PieceId(index), piece);
        Indices& span = armySpans[piece.side == Side(0) ? 0 : 1];
        span = {span.end == 0 ? index : span.first, index + 1};
    }
}

} // namespace acies::ancients
