#include "model/gboh/spqr/rally.h"

#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/spqr/rout.h"
#include "model/gboh/turn/leader_range.h"
#include "model/gboh/turn/recovery.h"

namespace acies::gboh::spqr {
namespace {

using enum UnitType;
constexpr RuleId rallyRule = "F-RAL-1"_rule;

struct RollForHits {
    PieceId unit;
    bool wasDepleted = false;

    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, wasDepleted ? 2 : 0, "F-RAL-2"_rule, "gboh.mod.depleted"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        modifier(table, prompt.reasons);
        return table.stands(unit) && askForDie(table, prompt, unit, Purpose::RallyHits,
                                               table.event("F-RAL-2"_rule, "gboh.ask.rally-hits"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        const std::string roll =
            std::to_string(std::clamp(game.rolled(answer) + modifier(game, nullptr), 0, 8));
        const int hits = game.charts()
                             .number("rally-hits", game.counter(unit).tq <= 5 ? "tq-to-5" : "tq-from-6", roll)
                             .value_or(0);
        game.hit(unit, std::min(hits, game.tq(unit) - 1), "F-RAL-2"_rule);
    }
};

/// On a free table the referee turns it by hand.
struct FaceAnew {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.state.strict || !table.stands(unit) || table.stackOf(unit).size() > 1)
            return false;
        const bool twoHexes = table.counter(unit).twoHexes;
        const int first = twoHexes ? int{table[unit].facing} : facingToward(table.edge(unit)) + 3;
        for (int turn = 0; turn < 6; turn += twoHexes ? 3 : 1)
            prompt.offer({.verb = Verb::Face, .piece = unit, .value = (first + turn) % 6});
        prompt.piece = unit;
        return prompt.choose(table[unit].side, table.event("F-RAL-2"_rule, "gboh.ask.face"_say, unit));
    }
    void take(Game& game, const Answer& answer) const { game.change(unit).facing = answer.value; }
};

struct Rally {
    PieceId leader;
    PieceId unit;

    int needed(const Table& table) const { return table.rating(leader, Rating::Initiative) + 1; }
    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, table[unit].has(Mark::Depleted) ? 1 : 0, rallyRule, "gboh.mod.depleted"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        modifier(table, prompt.reasons);
        prompt.target = leader;
        return !whyNotRally(table, leader, unit) &&
               askForDie(table, prompt, unit, Purpose::Rally,
                         table.event(rallyRule, "gboh.ask.rally"_say, leader, unit, needed(table)));
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = game.rolled(answer) + modifier(game, nullptr);
        game.now.rallyAttempts.emplace_back(leader, unit);
        if (roll > needed(game)) {
            game.say(rallyRule, "gboh.fails"_say, unit, roll);
            return roll > game.counter(unit).tq ? game.eliminate(unit, rallyRule) : game.then({runAlone(unit)});
        }
        game.then({RollForHits{unit, game[unit].has(Mark::Depleted)}, FaceAnew{unit}});
        game.say("F-RAL-2"_rule, "gboh.rallies"_say, unit);
        game.mark(unit, Mark::Routed, false);
        game.mark(unit, Mark::Depleted);
        game.mark(unit, Mark::Rallied);
        game.change(unit).hits = 0;
        if (game.counter(unit).missile != Missile::None && !game.is(unit, mounted)) {
            game.mark(unit, Mark::MissileLow, false);
            game.mark(unit, Mark::MissileNone);
        }
    }
};

} // namespace

Refusal whyNotRally(const Table& table, PieceId leader, PieceId unit) {
    if (table.rules.simple)
        return table.event("S-RES-5"_rule, "gboh.refuse.no-rally"_say);
    if (!table.onMap(leader) || !table.is(leader, {Leader}) || !table.isUnit(unit) || table.stands(unit) ||
        table[unit].side != table[leader].side)
        return table.event(rallyRule, "gboh.refuse.rally"_say);
    if (holds(table.state.rallyAttempts, std::pair(leader, unit)))
        return table.event(rallyRule, "gboh.refuse.tried"_say, leader, unit);
    if (Refusal refusal = whyNotHis(table, leader, unit))
        return refusal;
    if (!isInRange(table, leader, unit))
        return table.event("F-ORD-3"_rule, "gboh.refuse.out-of-command"_say, unit, leader);
    if (Refusal refusal = whyNoRest(table, unit, rallyRule))
        return refusal;
    if (const PieceId enemy = shooterAt(table, unit, true))
        return table.event(rallyRule, "gboh.refuse.unsafe"_say, unit, enemy);
    return std::nullopt;
}

Step rally(PieceId leader, PieceId unit) {
    return Rally{leader, unit};
}

} // namespace acies::gboh::spqr
