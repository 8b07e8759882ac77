// Units move farther so long as they keep away from the enemy.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::march {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          hexes(source.number("hexes")),
          except(source.cards("except-cards")),
          avoid(source.where("avoid")),
          avoids(!source.parameters.record("avoid").empty()) {
        source.stipulateFor(who, "march", hexes);
    }

    void allowance(const Table& table, PieceId piece, Allowance& allowed) const override {
        if (except.has(table.playOf(piece).acting) || !who.has(table, piece))
            return;
        allowed.march = hexes;
        allowed.marchAvoids = avoids ? &avoid.flags() : nullptr;
    }

    Who who;
    int hexes;
    Cards except;
    Where avoid;
    bool avoids;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("march"_rule, "movement",
                        {selector::who({"medium-infantry", "heavy-infantry"}), field::number("hexes", 2, 2, 9),
                         selector::cards({"double-time", "line-command"}, "except-cards"),
                         selector::where("avoid")});
}

} // namespace acies::ancients::march
