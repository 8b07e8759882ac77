// A unit with the enemy all round it battles back weakly.
#include "model/ancients/combat/circumstances.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::outflanking {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) : who(source.who()), most(source.number("most-dice")) {
        source.stipulateFor(who, "outflanked", most);
    }

    bool applies(const Table& table, const Strike& strike) const {
        return strike.kind == Strike::Kind::BattleBack && !table[strike.roller].has(Mark::Refuge) &&
               who.has(table, strike.roller) && isOutflanked(table, strike.roller);
    }
    void dice(const Table& table, const Strike& strike, DiceSheet& sheet) const override {
        if (applies(table, strike))
            sheet.halve(most, table.why(rule, "dice.outflanked"_say, most));
    }
    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        if (applies(table, strike))
            sheet.barHelmets(table.why(rule, "die.helmet-outflanked"_say));
    }

    Who who;
    int most;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("outflanking"_rule, "combat", {selector::who(), field::number("most-dice", 2, 1, 9)})
        .reading(Reads::Outflanking);
}

} // namespace acies::ancients::outflanking
