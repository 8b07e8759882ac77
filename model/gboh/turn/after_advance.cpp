#include "model/gboh/turn/after_advance.h"

#include "model/gboh/turn/march.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh {
namespace {

RuleId advanceRuleOf(const Table& table) {
    return table.rules.simple ? "S-RES-7"_rule : "F-ADV-1"_rule;
}

/// A phalanx with a half in an enemy zone may swing the other into its centre front hex.
std::vector<Stride> wheelsOf(const Table& table, PieceId unit) {
    const Cells own = table.cellsOf(unit);
    const Cells front = table.cellsTo(unit, Aspect::Front);
    const auto centre = std::ranges::find_if(front, [&](Cell cell) {
        return table.board().distance(own[0], cell) + table.board().distance(own[1], cell) == 2;
    });
    if (table.rules.simple || centre == front.end() || table.topAt(*centre) || table.stackOf(unit).size() > 1)
        return {};
    std::vector<Stride> found;
    for (const std::size_t half : {0U, 1U}) {
        Cells to = own;
        to[half] = *centre;
        const Cost cost = costOf(table, unit, own, to);
        if (!cost.barred && table.isControlledBy(other(table[unit].side), own[1 - half]))
            found.push_back({.to = to,
                             .facing = facingAlong(table, to, table[unit].facing),
                             .hits = {cost.hits + 1},
                             .wheels = isWheeling(table, unit, own[1 - half])});
    }
    return found;
}

struct TurnAfterAdvance {
    static bool ask(const Table& table, Prompt& prompt) {
        prompt.offer({Verb::Done});
        for (const PieceId unit : table.pieces()) {
            if (!table.did(unit, Deed::Advanced) || !table.stands(unit) || table.stackOf(unit).front() != unit)
                continue;
            if (table[unit].second)
                for (const Stride& wheel : wheelsOf(table, unit))
                    prompt.offer({.verb = Verb::Face, .piece = unit, .value = wheel.facing});
            else
                for (const int turn : {5, 1})
                    prompt.offer({.verb = Verb::Face, .piece = unit, .value = (table[unit].facing + turn) % 6});
        }
        if (std::ranges::any_of(prompt.options,
                                [&table](const Answer& one) { return one.piece && table[one.piece].second; }))
            prompt.explain(table.event("F-ADV-2"_rule, "gboh.wheel-after-advance"_say));
        return prompt.choose(table.state.side,
                             table.event(advanceRuleOf(table), "gboh.ask.turn-after-advance"_say));
    }
    static void wheel(Game& game, PieceId unit, int facing) {
        const std::vector<Stride> wheels = wheelsOf(game, unit);
        const Stride& stride =
            *std::ranges::find(wheels, facing, [](const Stride& one) { return int{one.facing}; });
        game.now.march = {March::Kind::Advance,
                          {{{unit}, game.leadersWith({unit}), game.cellsOf(unit), {stride}}}};
        game.then({marchOn(0, 1)});
    }
    static void take(Game& game, const Answer& answer) {
        for (const PieceId unit : answer.piece ? game.stackOf(answer.piece) : game.pieces())
            game.note(unit, Deed::Advanced, false);
        if (!answer.piece)
            return;
        game.say(advanceRuleOf(game), "gboh.turns"_say, answer.piece, Term{"facing", facingIds[answer.value]});
        game.then({TurnAfterAdvance{}});
        if (game[answer.piece].second)
            return wheel(game, answer.piece, answer.value);
        for (const PieceId unit : game.stackOf(answer.piece))
            game.change(unit).facing = answer.value;
    }
};

} // namespace

Step turnAfterAdvance() {
    return TurnAfterAdvance{};
}

} // namespace acies::gboh
