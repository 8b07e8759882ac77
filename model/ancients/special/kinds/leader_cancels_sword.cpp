// An attached leader cancels a sword that would hit, in place of his flag or as well as it.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::leader_cancels_sword {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : leaders(source.leaders()), both(source.leaders("both")) {}

    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        const PieceId leader = table.helperOf(strike.target);
        if (!leader || (leaders.stated && !leaders.has(leader) && !both.has(leader)))
            return;
        sheet.leaderCancels = std::max(sheet.leaderCancels, both.has(leader) ? FaceSheet::Cancel::SwordAndFlag
                                                                             : FaceSheet::Cancel::SwordOrFlag);
        sheet.cancelRule = rule;
    }

    Leaders leaders;
    Leaders both;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("leader-cancels-sword"_rule, "leaders",
                        {selector::leaders(), selector::leaders("both")});
}

} // namespace acies::ancients::leader_cancels_sword
