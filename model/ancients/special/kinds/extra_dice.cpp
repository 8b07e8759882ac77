// Units roll more dice, above any cap, or fewer, before it.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::extra_dice {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()),
          against(source.who("against")),
          when(source.when()),
          extra(source.number("dice")) {}

    void dice(const Table& table, const Strike& strike, DiceSheet& sheet) const override {
        if (!when.has(strike.kind) || !who.has(table, strike.roller) || !against.hasPiece(table, strike.target))
            return;
        if (extra > 0)
            sheet.bonus(extra, table.event(rule, "dice.more"_say, Count{extra}));
        else
            sheet.penalty(-extra, table.event(rule, "dice.fewer"_say, Count{-extra}));
    }

    Who who;
    Who against;
    StrikeKinds when;
    int extra;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("extra-dice"_rule, "combat",
                        {selector::who(), selector::when({"attack", "battle-back", "first-strike"}),
                         selector::who({}, "against"), field::number("dice", 1, -5, 5)})
        .reading(Reads::AnyCard);
}

} // namespace acies::ancients::extra_dice
