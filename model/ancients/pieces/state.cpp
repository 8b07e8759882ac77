#include "model/ancients/pieces/state.h"

#include "model/ancients/rules.h"

namespace acies::ancients {

void State::reindex(const Rules& rules) {
    hexes.releaseAll();
    pieceSets.assign(pieces.empty() ? 1 : PieceSets::blockOf(PieceId(static_cast<int>(pieces.size()) - 1)) + 1,
                     {});
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const PieceId id(index);
        const PieceState& piece = pieces[index];
        PieceSets& sets = pieceSets[PieceSets::blockOf(id)];
        const Member member = PieceSets::memberOf(id);
        sets.first = index - static_cast<int>(member);
        sets.armies[piece.side == Side(0) ? 0 : 1].set(member);
        for (const Mark mark : piece.marks)
            sets.marks[indexOf(mark)].set(member);
        for (const Trait trait : rules.unitTypes[piece.type].traits)
            sets.traits[indexOf(trait)].set(member);
        if (!piece.at || !piece.side)
            continue;
        sets.place(member, rules.board.sections(piece.at, rules.edge(piece.side)));
        hexes.shift(rules.board, id, piece, {});
    }
}

} // namespace acies::ancients
