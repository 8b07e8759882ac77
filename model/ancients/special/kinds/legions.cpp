// unit.marian and unit.julian
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::legions {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : who(source.who()), julian(source.parameters.text("drill") == "julian") {
        source.stipulateFor(who, "range", 2);
    }

    void missiles(const Table& table, PieceId unit, Missiles& found) const override {
        if (who.has(table, unit))
            found = {2, 1, rule};
    }
    void allowance(const Table& table, PieceId piece, Allowance& allowed) const override {
        if (julian && who.has(table, piece))
            allowed.move = std::max(allowed.move, 2);
    }

    Who who;
    bool julian;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("legions"_rule, "units",
                        {selector::who({"medium-infantry", "heavy-infantry"}),
                         field::word("drill", "drill", {"marian", "julian"}, "marian")});
}

} // namespace acies::ancients::legions
