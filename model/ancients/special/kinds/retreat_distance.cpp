// Units retreat another distance for each flag.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::retreat_distance {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : who(source.who()), hexes(source.number("hexes")) {
        source.stipulateFor(who, "retreat", hexes);
    }

    void retreatHexes(const Table& table, PieceId unit, int& eachFlag) const override {
        if (who.has(table, unit))
            eachFlag = hexes;
    }

    Who who;
    int hexes;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("retreat-distance"_rule, "combat", {selector::who(), field::number("hexes", 2, 1, 9)});
}

} // namespace acies::ancients::retreat_distance
