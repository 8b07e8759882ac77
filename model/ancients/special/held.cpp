// Pieces may not move, for the first turns or at all.
#include "model/ancients/rule_source.h"

namespace acies::ancients::held {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : who(source.who()), turns(source.parameters.limit("turns")) {}

    Refusal whyNotMove(const Table& table, PieceId piece, bool /*advancing*/) const override {
        if (!who.hasPiece(table, piece))
            return std::nullopt;
        if (!turns)
            return table.event(rule, "refuse.held"_say, piece);
        if (table.rules.options.depth == Depth::Ruling || table.army(table[piece].side).turns > *turns)
            return std::nullopt;
        return table.event(rule, "refuse.held-until"_say, piece, *turns + 1);
    }

    Who who;
    std::optional<int> turns;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("held"_rule, "movement",
                        {selector::who(), field::limit("turns", std::nullopt, 1, 999)});
}

} // namespace acies::ancients::held
