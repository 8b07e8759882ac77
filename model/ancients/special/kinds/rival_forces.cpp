// An army is made of forces that do nothing for each other.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::rival_forces {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : armies(source.armies()) {}

    bool rivals(const Table& table, PieceId one, PieceId another) const override {
        const std::string& first = table.rules.facts(one).force;
        const std::string& second = table.rules.facts(another).force;
        return table[one].side == table[another].side && armies.has(table[one].side) && !first.empty() &&
               !second.empty() && first != second;
    }
    bool divides(Side side) const override { return armies.has(side); }
    Refusal whyNotEnter(const Table& table, PieceId piece, Cell cell) const override {
        const PieceId unit = table.unitAt(cell);
        if (!table[piece].isLeader() || !unit || !rivals(table, piece, unit))
            return std::nullopt;
        return table.event(rule, "refuse.rival-hex"_say, piece, unit);
    }

    Armies armies;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("rival-forces"_rule, "leaders", {selector::army()});
}

} // namespace acies::ancients::rival_forces
