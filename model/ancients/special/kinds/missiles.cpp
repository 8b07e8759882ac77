// Units fire that otherwise could not, or fire farther.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::missiles {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()), range(source.number("range")), fixedDice(source.parameters.limit("dice")) {
        source.stipulateFor(who, "range", range);
    }

    void missiles(const Table& table, PieceId unit, Missiles& found) const override {
        if (who.has(table, unit))
            found = {range, fixedDice, rule};
    }

    Who who;
    int range;
    std::optional<int> fixedDice;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("missiles"_rule, "combat",
                        {selector::who(), field::number("range", 2, 2, longestRange),
                         field::number("dice", std::nullopt, 1, 9)});
}

} // namespace acies::ancients::missiles
