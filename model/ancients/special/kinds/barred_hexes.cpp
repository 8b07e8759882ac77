// Units may not move, advance, attack or fire into some hexes.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::barred_hexes {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()), where(source.where()), battlesToo(source.flag("battles-too")) {}

    Refusal whyNotEnter(const Table& table, PieceId piece, Cell cell) const override {
        if (!where.has(cell) || !who.has(table, piece))
            return std::nullopt;
        return table.event(rule, "refuse.barred"_say, piece, cell);
    }
    Refusal whyNotBattle(const Table& table, const Strike& strike) const override {
        return battlesToo ? whyNotEnter(table, strike.roller, table[strike.target].at) : std::nullopt;
    }

    Who who;
    Where where;
    bool battlesToo;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
        "barred-hexes"_rule, "movement",
        {selector::who(), field::required(selector::where()), field::flag("battles-too", true)});
}

} // namespace acies::ancients::barred_hexes
