// Swords on the Rally card restore blocks as helmets do.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::rally_swords {
namespace {

struct Rule : Special {
    explicit Rule(const RuleSource& source) : armies(source.armies()) {}

    void rally(const Table& table, RallySheet& sheet) const override {
        sheet.swordsWild = sheet.swordsWild || armies.has(table.turn().side);
    }

    Armies armies;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("rally-swords"_rule, "cards", {selector::army()});
}

} // namespace acies::ancients::rally_swords
