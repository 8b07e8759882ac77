// Only so many helmets hit in one roll; great leaders may allow more.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::helmet_limit {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : most(source.number("helmets")),
          great(source.leaders("great-leaders")),
          greatMost(source.number("great-helmets")),
          greatReach(source.flag("great-when-adjacent") ? 1 : 0) {
        source.allowOnlyOne();
    }

    void helmets(const Table& table, PieceId unit, PieceId leader, HelmetSheet& sheet) const override {
        const int limit = great.has(leader) && table.distance(unit, leader) <= greatReach ? greatMost : most;
        sheet.limit(limit, table.why(rule, "die.helmet-limit"_say, Count{limit}));
    }

    int most;
    Leaders great;
    int greatMost;
    int greatReach;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("helmet-limit"_rule, "leaders",
                        {field::number("helmets", 1, 0, 9), selector::leaders("great-leaders"),
                         field::number("great-helmets", 2, 0, 9), field::flag("great-when-adjacent")});
}

} // namespace acies::ancients::helmet_limit
