// Before its card, a side brings up units that are out of contact, and may still order them afterwards.
#include "model/ancients/special/rule_source.h"
#include "model/ancients/turn/movement.h"

namespace acies::ancients::reserve_move {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()),
          hexes(source.number("hexes")),
          fromTurn(source.number("from-turn")),
          times(source.number("times")),
          used(source.counter("used", 2)),
          lastTurn(source.counter("turn")) {}

    std::span<const Destination> reach(const Table& table, PieceId unit) const {
        return destinations(table, unit, {.march = hexes});
    }
    bool mayMove(const Table& table, PieceId unit) const {
        return table.isActive(unit) && who.has(table, unit) && !table[unit].has(Mark::Chosen) &&
               !table.objectionToMove(unit) && !reach(table, unit).empty();
    }

    void remind(const Table& table, Events& found) const override {
        const Side side = table.turn().side;
        if (std::ranges::any_of(table.pieces(),
                                [&](PieceId unit) { return table.isActive(unit) && who.has(table, unit); }))
            found.push_back(
                table.event(rule, "remind.uses-from"_say, Count{times - used.of(table, side)}, side, fromTurn));
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (table.turn().phase == Phase::Card)
            candidates.add(action());
    }
    Refusal whyNotUse(const Table& table, const Answer& /*answer*/) const override {
        if (Refusal refusal = whyNotYet(table, rule, fromTurn))
            return refusal;
        if (used.of(table, table.turn().side) >= times || lastTurn.of(table) == table.turn().number)
            return table.event(rule, "refuse.used-up"_say, Count{times});
        if (std::ranges::none_of(table.pieces(), [&](PieceId unit) { return mayMove(table, unit); }))
            return table.event(rule, "refuse.no-reserve"_say);
        return std::nullopt;
    }
    void use(Game& game, const Answer& answer) const override;
    Event label(const Table& table, const Answer& /*answer*/) const override {
        return table.event(rule, "use.reserve"_say);
    }

    Who who;
    int hexes;
    int fromTurn;
    int times;
    Counter used;
    Counter lastTurn;
};

struct BringUp {
    Small index;
    /// None while the next one is being picked.
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        if (unit && rule.mayMove(table, unit)) {
            for (const Destination& end : rule.reach(table, unit))
                prompt.offer({.verb = Verb::Move, .piece = unit, .cell = end.cell});
            prompt.piece = unit;
            return prompt.choose(table.turn().side, table.event(rule.rule, "ask.move-to"_say, unit));
        }
        for (const PieceId piece : table.pieces())
            if (rule.mayMove(table, piece))
                prompt.offer({Verb::Pick, piece});
        prompt.offer({Verb::Done});
        return prompt.choose(table.turn().side, table.event(rule.rule, "ask.move"_say, table.turn().side));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Done)
            return game.clearMarks({Mark::Chosen});
        game.then(BringUp{index, answer.verb == Verb::Pick ? answer.piece : PieceId()});
        if (answer.verb != Verb::Move)
            return;
        game.say(game.special<Rule>(index).rule, "reserve.moved"_say, unit, answer.cell);
        game.mark(unit, Mark::Chosen);
        // It has entered its hex this turn, but the hexes do not count against an ordered move.
        game.change(unit).moved = 1;
        makeMove(game, unit, answer.cell);
    }
};

void Rule::use(Game& game, const Answer& /*answer*/) const {
    used.in(game, game.turn().side) += 1;
    lastTurn.in(game) = game.turn().number;
    game.say(Tone::Heading, rule, "reserve.declared"_say, game.turn().side);
    game.then(BringUp{index});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("reserve-move"_rule, "movement",
                        {selector::who({"elephant"}), field::number("hexes", 4, 1, 9),
                         selector::turn("from-turn", 3), field::number("times", 1, 1, 99)})
        .withUses("times");
}

} // namespace acies::ancients::reserve_move
