// Levels take the place of hills: fighting uphill costs dice, and higher ground blocks fire.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::elevation {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : penalty(source.number("uphill-penalty")) {
        source.allowOnlyOne();
        source.rules.levelsRule = true;
    }

    void dice(const Table& table, const Strike& strike, DiceSheet& sheet) const override {
        if (strike.isCloseCombat() &&
            table.facts(table[strike.target].at).level > table.facts(table[strike.roller].at).level)
            sheet.penalty(penalty, table.why(rule, "dice.uphill"_say, Count{penalty}));
    }

    int penalty;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("elevation"_rule, "terrain", {field::number("uphill-penalty", 1, 0, 5)})
        .reading(Reads::Level);
}

} // namespace acies::ancients::elevation
