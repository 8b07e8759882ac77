// Epic's command rules. The turn and the deck ask the battle's rules for them, so this only declares them.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::epic {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source) { source.allowOnlyOne(); }

    void at(Moment moment, Game& game) const override {
        if (moment == Moment::TurnBegins && game.turn().number == 1 &&
            !game.rules.scenario.map.board.sectionLines)
            game.say("epic.board"_rule, "epic.thirds"_say);
    }
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("epic"_rule, "cards",
                        {field::word("deck", "deck", {"standard", "epic"}, "standard"),
                         field::word("flag-retreat", "flag-retreat", {"one-flag", "its-move"}, "one-flag"),
                         field::word("victim-picked-by", "picker", {"general", "enemy"}, "general")});
}

} // namespace acies::ancients::epic
