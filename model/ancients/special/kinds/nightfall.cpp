// From some round on, dice decide after each whether night has fallen.
#include "model/ancients/special/rule_source.h"
#include "model/ancients/special/time_up.h"

namespace acies::ancients::nightfall {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : fromTurn(source.number("from-turn")),
          rolled(source.number("dice")),
          face(faceNamed(source.parameters.text("face")).value_or(Face::Flag)),
          needed(source.number("needed")),
          timeUp(source) {
        source.allowOnlyOne();
        if (needed > rolled)
            source.complain("rule.never-happens"_say, Severity::Warning);
    }

    void remind(const Table& table, Events& found) const override {
        found.push_back(table.event(rule, "remind.nightfall"_say, fromTurn));
    }
    std::optional<Clock> clock(const Table& table) const override {
        return Clock{fromTurn, timeUp.leader(table)};
    }
    void at(Moment moment, Game& game) const override;

    int fromTurn;
    int rolled;
    Face face;
    int needed;
    TimeUp timeUp;
};

struct Roll {
    Small index;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        return prompt.roll(table.turn().side, rule.rolled, Purpose::Nightfall,
                           table.event(rule.rule, "ask.nightfall"_say, rule.needed, rule.face));
    }
    void take(Game& game, const Answer& answer) const {
        const Rule& rule = game.special<Rule>(index);
        if (answer.faces[rule.face] >= rule.needed)
            rule.timeUp.decide(game, game.event(rule.rule, "night.falls"_say, answer.faces));
        else
            game.say(rule.rule, "night.holds-off"_say, answer.faces);
    }
};

void Rule::at(Moment moment, Game& game) const {
    if (moment == Moment::TurnEnded && TimeUp::endsRound(game, fromTurn))
        game.then(Roll{index});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>(
        "nightfall"_rule, "victory",
        TimeUp::withFields({selector::turn("from-turn", 10), field::number("dice", 1, 1, 9),
                            field::word("face", "face", {faceIds.begin(), faceIds.end()}, "flag"),
                            field::number("needed", 1, 1, 9)}));
}

} // namespace acies::ancients::nightfall
