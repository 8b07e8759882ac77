#include "model/gboh/simple/retreat_before_shock.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/simple/results.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::simple {
namespace {

constexpr RuleId retreatBeforeShockRule = "S-RBS"_rule;

/// The difference in MA.
int allowance(const Table& table, PieceId unit) {
    int fastest = 0;
    for (const PieceId attacker : table.shock().attackers)
        fastest = std::max(fastest, table.counter(attacker).ma);
    return table.counter(unit).ma - fastest;
}

int distanceFrom(const Table& table, const Pieces& units, const Cells& cells) {
    int nearest = table.board().size();
    for (const PieceId unit : units)
        for (const Cell cell : table.onMap(unit) ? cells : Cells())
            nearest = std::min(nearest, table.distance(unit, cell));
    return nearest;
}

bool inEnemyZone(const Table& table, PieceId unit, const Cells& cells) {
    return std::ranges::any_of(cells,
                               [&](Cell cell) { return table.isControlledBy(other(table[unit].side), cell); });
}

/// Those that spend as much of the allowance as can be spent.
std::vector<Way> retreats(const Table& table, PieceId unit) {
    const Pieces& attackers = table.shock().attackers;
    std::vector<Way> ways = waysOf(table, unit, [&](const Way& from, Direction /*way*/, Way& next) {
        if (next.stopped || next.cost.halfPoints > 2 * allowance(table, unit) ||
            distanceFrom(table, attackers, next.at) <= distanceFrom(table, attackers, from.at))
            return false;
        const Pieces there = othersAt(table, unit, next.at);
        if (!there.empty() && !table.is(unit, {UnitType::SK})) {
            next.cost.hits += 1;
            next.passed.insert(next.passed.end(), there.begin(), there.end());
        }
        next.stopped = inEnemyZone(table, unit, next.at);
        return std::ranges::all_of(there, [&](PieceId one) { return table[one].side == table[unit].side; });
    });
    std::erase_if(ways, [&](const Way& way) { return !othersAt(table, unit, way.at).empty(); });
    int most = 0;
    for (const Way& way : ways)
        most = std::max(most, way.cost.halfPoints);
    std::erase_if(ways, [most](const Way& way) { return way.cost.halfPoints < most; });
    return distinct(std::move(ways));
}

void go(Game& game, PieceId unit, const Way& way) {
    const Cell from = game[unit].at;
    const Pieces stack = game.stackOf(unit);
    game.move(stack, way.at);
    if (way.cost.borrowed)
        game.say(Tone::Caveat, "S-TEC"_rule, "gboh.terrain-borrowed"_say);
    for (const PieceId member : stack)
        game.hit(member, way.cost.hits, "S-TEC"_rule);
    for (const PieceId passed : way.passed) {
        game.hit(passed, 1, retreatBeforeShockRule);
        game.then({routIfBroken(passed, from)});
    }
    game.then({routIfBroken(unit, from)});
}

struct FollowUp {
    static std::vector<Way> advances(const Table& table, PieceId unit) {
        const Shock& shock = table.shock();
        return distinct(waysOf(table, unit, [&](const Way& from, Direction way, Way& next) {
            const bool entersVacated =
                std::ranges::any_of(next.at, [&shock](Cell cell) { return holds(shock.held, cell); });
            if (next.stopped || !holds(sidesOf(table[unit].facing, Aspect::Front), way) ||
                (from.path.empty() && !entersVacated) ||
                next.cost.halfPoints > 2 * (table.counter(unit).ma / 2))
                return false;
            next.stopped = inEnemyZone(table, unit, next.at);
            return othersAt(table, unit, next.at).empty() && distanceFrom(table, shock.withdrawn, next.at) > 1;
        }));
    }
    bool ask(const Table& table, Prompt& prompt) const {
        prompt.offer({Verb::Decline});
        for (const PieceId unit : table.shock().attackers)
            if (table.stands(unit) && table.stackOf(unit).front() == unit)
                for (const Way& way : advances(table, unit))
                    prompt.offer({.verb = Verb::Advance, .piece = unit, .cell = way.at.front()});
        return prompt.choose(table[table.shock().attackers.front()].side,
                             table.event(retreatBeforeShockRule, "gboh.ask.follow-up"_say));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Decline)
            return;
        game.say(retreatBeforeShockRule, "gboh.advances"_say, answer.piece, answer.cell);
        go(game, answer.piece, wayTo(advances(game, answer.piece), answer.cell));
    }
};

struct GoOn {
    void run(Game& game) const {
        Shock& shock = game.now.shock;
        std::erase_if(shock.defenders, [&](PieceId unit) { return holds(shock.withdrawn, unit); });
        if (shock.defenders.empty())
            return game.then({FollowUp{}});
        std::erase_if(shock.attackers, [&](PieceId unit) {
            return std::ranges::none_of(
                shock.defenders, [&](PieceId target) { return game.hasTo(unit, Aspect::Front, target); });
        });
        if (!shock.attackers.empty() && !game.state.strict)
            declareAfresh(game);
    }
};

/// Light infantry may come out of it disordered.
struct Check {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.isUnit(unit) && table.is(unit, {UnitType::LI}) &&
               askForDie(
                   table, prompt, unit, Purpose::RoutCheck,
                   table.event(retreatBeforeShockRule, "gboh.ask.after-retreat"_say, unit, table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const bool fails = game.rolled(answer) > game.tq(unit);
        game.say(retreatBeforeShockRule, fails ? "gboh.fails"_say : "gboh.passes"_say, unit,
                 game.rolled(answer));
        game.hit(unit, fails ? 1 : 0, retreatBeforeShockRule);
        game.then({routIfBroken(unit, game.shock().held.front())});
    }
};

struct RetreatBeforeShock {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        for (const Way& way : table.isUnit(unit) ? retreats(table, unit) : std::vector<Way>())
            prompt.offer({.verb = Verb::Retreat, .piece = unit, .cell = way.at.front()});
        prompt.piece = unit;
        prompt.purpose = Purpose::Run;
        return !prompt.options.empty() &&
               prompt.choose(table[unit].side,
                             table.event(retreatBeforeShockRule, "gboh.ask.retreat-to"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        const Way way = wayTo(retreats(game, unit), answer.cell);
        game.tell(game.recalled(Point::RetreatBeforeShock,
                                game.event(retreatBeforeShockRule, "gboh.retreats-before"_say,
                                           Count{allowance(game, unit)}, unit, answer.cell)));
        std::ranges::copy(game.stackOf(unit), std::back_inserter(game.now.shock.withdrawn));
        game.then({Check{unit}, GoOn{}});
        go(game, unit, way);
    }
};

} // namespace

Refusal whyNotRetreatBeforeShock(const Table& table, PieceId unit) {
    if (!table.rules.simple || !holds(table.shock().defenders, unit))
        return table.event(retreatBeforeShockRule, "refuse.not-now"_say);
    if (!table.plays(Point::RetreatBeforeShock))
        return table.event(retreatBeforeShockRule, "gboh.refuse.switched-off"_say);
    if (table.did(unit, Deed::BeganInZone))
        return table.event(retreatBeforeShockRule, "gboh.refuse.in-zone"_say, unit);
    // On a free table, an enemy that has not moved held it in its zone when the turn began.
    for (const PieceId enemy : table.state.strict ? Pieces() : table.pieces())
        if (table[enemy].side != table[unit].side && !table[enemy].moved &&
            table.controls(enemy, table[unit].at))
            return table.event(retreatBeforeShockRule, "gboh.refuse.pinned"_say, unit, enemy);
    if (!table.is(unit, cavalry | UnitTypes{UnitType::SK, UnitType::LI}) || allowance(table, unit) <= 0)
        return table.recalled(Point::RetreatBeforeShock,
                              table.event(retreatBeforeShockRule, "gboh.refuse.too-slow"_say));
    if (retreats(table, unit).empty())
        return table.event(retreatBeforeShockRule, "gboh.trapped"_say, unit);
    return std::nullopt;
}

Step retreatBeforeShock(PieceId unit) {
    return RetreatBeforeShock{unit};
}

} // namespace acies::gboh::simple
