// terrain.marsh.test
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

struct MarshTest {
    PieceId piece;
    Cell cell;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.onBoard(piece) || !table.terrain(cell).marsh)
            return false;
        prompt.piece = piece;
        prompt.explain(table.event("terrain.marsh.test"_rule, "why.hit-on"_say, table.figures(piece).colour));
        return prompt.roll(table[piece].side, 1, Purpose::Marsh,
                           table.event("terrain.marsh.test"_rule, "ask.marsh"_say, piece, cell));
    }
    void take(Game& game, const Answer& answer) const {
        sufferColours(game, piece, answer.faces, "terrain.marsh.test"_rule);
    }
};

} // namespace

Step marshTest(PieceId piece, Cell cell) {
    return MarshTest{piece, cell};
}

} // namespace acies::ancients
