// A banner, once and for good, for each of some hexes that a unit takes.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::take_hex {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          cells(source.where().cells()),
          worth(source.number("banners")),
          atTurnStart(source.flag("at-turn-start")),
          removesTile(source.flag("remove-tile")),
          taken(source.counter("taken", static_cast<int>(cells.size()))) {}

    void goals(std::vector<Goal>& found) const override {
        found.push_back({.who = who, .cells = cells, .banners = worth});
    }
    void remind(const Table& table, Events& found) const override {
        int left = 0;
        for (int slot = 0; slot < std::ssize(cells); ++slot)
            left += taken.of(table, slot) == 0 ? 1 : 0;
        found.push_back(table.event(rule, "remind.untaken"_say, Count{left}));
    }
    void at(Moment moment, Game& game) const override {
        if (moment != (atTurnStart ? Moment::TurnBegins : Moment::BoardChanged))
            return;
        for (int slot = 0; slot < std::ssize(cells); ++slot) {
            const PieceId unit = game.unitAt(cells[slot]);
            if (!unit || taken.of(game, slot) > 0 || !who.has(game, unit) ||
                (atTurnStart && !game.isActive(unit)))
                continue;
            taken.in(game, slot) = 1;
            game.say(rule, "hex.taken"_say, game[unit].side, cells[slot]);
            game.award(game[unit].side, worth, rule);
            if (removesTile) {
                game.now.hexes.lay(cells[slot], 0);
                game.say(Tone::Instruction, rule, "hex.razed"_say, cells[slot]);
            }
        }
    }

    Who who;
    std::vector<Cell> cells;
    int worth;
    bool atTurnStart;
    bool removesTile;
    Counter taken;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("take-hex"_rule, "victory",
                        {selector::who(), field::required(selector::where()), field::number("banners", 1, 0, 9),
                         field::flag("at-turn-start"), field::flag("remove-tile")});
}

} // namespace acies::ancients::take_hex
