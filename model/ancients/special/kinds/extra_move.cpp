// Units move farther.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::extra_move {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()), hexes(source.number("hexes")), mayAttack(source.flag("may-attack")) {}

    void allowance(const Table& table, PieceId piece, Allowance& allowed) const override {
        if (!who.has(table, piece))
            return;
        allowed.move = std::max(allowed.move, hexes);
        allowed.moveAndAttack = std::max(allowed.moveAndAttack, mayAttack ? hexes : 0);
    }

    Who who;
    int hexes;
    bool mayAttack;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("extra-move"_rule, "movement",
                        {selector::who(), field::number("hexes", 2, 1, 9), field::flag("may-attack", true)});
}

} // namespace acies::ancients::extra_move
