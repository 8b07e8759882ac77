#include "model/gboh/spqr/pass_through.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId passThroughRule = "F-EL-1"_rule;

Cells emptyRearOf(const Table& table, PieceId unit) {
    Cells cells = table.cellsTo(unit, Aspect::Rear);
    std::erase_if(cells, [&table](Cell cell) { return !table.isPassable(cell) || table.topAt(cell); });
    return cells;
}

struct OpenRanks {
    static bool ask(const Table& table, Prompt& prompt) {
        const Shock& shock = table.shock();
        const PieceId unit = shock.defenders.front();
        if (whyNotLetThrough(table, shock, unit))
            return false;
        prompt.offer({Verb::Decline});
        prompt.offer({Verb::LetThrough, unit});
        prompt.piece = unit;
        prompt.explain(table.event(passThroughRule, "gboh.pass-through-terms"_say));
        return prompt.choose(table[unit].side, table.event(passThroughRule, "gboh.ask.let-through"_say, unit));
    }
    static void take(Game& game, const Answer& answer) {
        game.now.shock.passThrough = answer.verb == Verb::LetThrough;
        if (game.shock().passThrough)
            game.say(passThroughRule, "gboh.open-ranks"_say, answer.piece);
    }
};

struct CloseRanks {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.stands(unit) && !table.is(unit, {UnitType::SK}) &&
               askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event(passThroughRule, "gboh.ask.close-ranks"_say, unit, table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const int hits = excess(game, unit, game.rolled(answer));
        if (hits == 0)
            return game.say(passThroughRule, "gboh.passes"_say, unit, game.rolled(answer));
        game.then({routIfBroken(unit)});
        game.hit(unit, hits, passThroughRule);
    }
};

struct ComeOutBehind {
    static bool ask(const Table& table, Prompt& prompt) {
        const Shock& shock = table.shock();
        if (!shock.passThrough || !table.stands(shock.attackers.front()) ||
            !table.stands(shock.defenders.front()))
            return false;
        prompt.piece = shock.attackers.front();
        for (const Cell cell : emptyRearOf(table, shock.defenders.front()))
            prompt.offer({.verb = Verb::Advance, .piece = prompt.piece, .cell = cell});
        return !prompt.options.empty() &&
               prompt.choose(table[prompt.piece].side,
                             table.event(passThroughRule, "gboh.ask.come-out"_say, prompt.piece));
    }
    static void take(Game& game, const Answer& answer) {
        std::vector<Step> steps = leaderEvasionsFrom(game, game[answer.piece].side, {answer.cell}, 0);
        steps.emplace_back(CloseRanks{game.shock().defenders.front()});
        game.then(steps);
        game.say(passThroughRule, "gboh.comes-out"_say, answer.piece, answer.cell);
        game.shift({answer.piece}, {answer.cell});
        game.note(answer.piece, Deed::Unanswered);
        game.now.shock.advanced.push_back(answer.piece);
    }
};

} // namespace

Refusal whyNotLetThrough(const Table& table, const Shock& shock, PieceId unit) {
    const PieceId elephant = shock.attackers.front();
    const bool isOneOnOne =
        shock.attackers.size() == 1 && shock.defenders.size() == 1 && shock.defenders.front() == unit;
    if (table.rules.simple || !isOneOnOne || !table.is(elephant, {UnitType::EL}) || !table[elephant].moved ||
        table[elephant].second || !table.stands(unit) || table.is(unit, mounted) ||
        table.aspectOf(unit, elephant) != Aspect::Front || emptyRearOf(table, unit).empty())
        return table.event(passThroughRule, "gboh.refuse.let-through"_say, unit);
    return std::nullopt;
}

Step passThroughChoice() {
    return OpenRanks{};
}

Step passThrough() {
    return ComeOutBehind{};
}

} // namespace acies::gboh::spqr
