// Units hit on swords where they otherwise would not.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::swords_hit {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()),
          when(source.when()),
          against(source.who("fire-against")),
          range(source.parameters.limit("fire-range").value_or(longestRange)) {}

    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        if (sheet.swordsHit || !when.has(strike.kind) || !who.has(table, strike.roller))
            return;
        const bool hit = !strike.isFire() || (against.has(table, strike.target) &&
                                              table.distance(strike.roller, strike.target) <= range);
        sheet.setSwords(hit, table.why(rule, hit ? "die.sword-special"_say : "die.sword-not-here"_say));
    }

    Who who;
    StrikeKinds when;
    Who against;
    int range;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("swords-hit"_rule, "combat",
                        {selector::who(), selector::when({"battle-back", "first-strike"}),
                         selector::who({}, "fire-against"),
                         field::limit("fire-range", std::nullopt, 2, longestRange)});
}

} // namespace acies::ancients::swords_hit
