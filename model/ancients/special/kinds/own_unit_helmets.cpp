// Some leaders give helmet hits only to the unit that they are attached to.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::own_unit_helmets {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : leaders(source.leaders()) {}

    void helmets(const Table& table, PieceId unit, PieceId leader, HelmetSheet& sheet) const override {
        if (leader && (!leaders.stated || leaders.has(leader)) && table.distance(unit, leader) > 0)
            sheet.limit(0, table.why(rule, "die.helmet-own-unit"_say, leader));
    }

    Leaders leaders;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("own-unit-helmets"_rule, "leaders", {selector::leaders()});
}

} // namespace acies::ancients::own_unit_helmets
