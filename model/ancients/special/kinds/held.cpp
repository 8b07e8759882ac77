// Pieces may not move, for the first turns or at all.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::held {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : who(source.who()), turns(source.parameters.limit("turns")) {}

    Refusal whyNotMove(const Table& table, PieceId mover, bool /*advancing*/) const override {
        // A unit would carry its leader along.
        const PieceId leader = table.leaderAt(table[mover].at);
        const PieceId piece = leader && !who.hasPiece(table, mover) ? leader : mover;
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
