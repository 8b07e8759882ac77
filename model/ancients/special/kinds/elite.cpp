// unit.special: units that score helmets by themselves, or shrug off swords and flags.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::elite {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source)
        : who(source.who()),
          helmetsHit(source.flag("helmets-hit")),
          swordsIgnored(source.number("swords-ignored")),
          flagsIgnored(source.number("flags-ignored")) {}

    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        if (!strike.isFire() && who.has(table, strike.target))
            sheet.swords.add(swordsIgnored, table.event(rule, "die.sword-elite"_say));
        if (!helmetsHit || !strike.isCloseCombat() || !who.has(table, strike.roller))
            return;
        HelmetSheet own;
        table.consult(&Special::helmets, strike.roller, PieceId(), own);
        if (own.most <= sheet.helmets)
            return;
        sheet.helmets = own.most;
        sheet.helmetsWhy = table.event(rule, "die.helmet-elite"_say);
        sheet.helmetsWhyNot = own.whyNoMore.value_or(sheet.helmetsWhyNot);
    }
    void flags(const Table& table, const Strike& strike, FlagSheet& sheet) const override {
        if (who.has(table, strike.target))
            sheet.flags.add(flagsIgnored, table.event(rule, "flag.elite"_say));
    }

    Who who;
    bool helmetsHit;
    int swordsIgnored;
    int flagsIgnored;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("elite"_rule, "units",
                        {selector::who(), field::flag("helmets-hit"), field::number("swords-ignored", 0, 0, 9),
                         field::number("flags-ignored", 1, 0, 9)});
}

} // namespace acies::ancients::elite
