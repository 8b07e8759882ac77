// Units may evade attackers that they otherwise could not.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::may_evade {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : who(source.who()), against(source.who("against")) {}

    bool letsEvade(const Table& table, PieceId unit, PieceId attacker) const override {
        return who.has(table, unit) && against.has(table, attacker);
    }

    Who who;
    Who against;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("may-evade"_rule, "combat", {selector::who(), selector::who({}, "against")});
}

} // namespace acies::ancients::may_evade
