#include "model/gboh/spqr/pursuit.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId pursuitRule = "F-PUR-2"_rule;

/// The cavalry that checks: one that has advanced, if any has.
PieceId pursuerOf(const Table& table) {
    const Shock& shock = table.shock();
    const auto isGone = [&](PieceId unit) {
        return !table.isUnit(unit) || (!table.stands(unit) && !holds(shock.held, table[unit].at));
    };
    if (!table.rules.pursuit || shock.noPursuit || shock.defenders.empty() ||
        !std::ranges::all_of(shock.defenders, isGone))
        return {};
    PieceId found;
    for (const PieceId unit : shock.attackers)
        if (table.stands(unit) && table.is(unit, cavalry) && !table.counter(unit).twoHexes &&
            (!found || (holds(shock.held, table[unit].at) && !holds(shock.held, table[found].at))))
            found = unit;
    return found;
}

/// Turns as little as will put a neighbouring hex to the unit's front.
void face(Game& game, PieceId unit, Cell cell) {
    for (const int turn : {0, 1, 5, 2, 4, 3}) {
        const int facing = (game[unit].facing + turn) % 6;
        const auto [left, right] = sidesOf(facing, Aspect::Front);
        if (game.next(game[unit].at, left) != cell && game.next(game[unit].at, right) != cell)
            continue;
        for (const PieceId member : game.stackOf(unit))
            game.change(member).facing = facing;
        return;
    }
}

bool inContact(const Table& table, PieceId unit) {
    return table.inEnemyZone(unit) || !table.enemiesFacing(unit).empty();
}

/// Returns the hexes that it entered before it made contact.
Cells follow(Game& game, PieceId unit, const Cells& path) {
    Cells entered;
    int climbed = 0;
    for (const Cell cell : path) {
        if (inContact(game, unit) || game[unit].hits >= game.tq(unit))
            break;
        if (!cell) {
            game.say(Tone::Loss, "F-PUR-3"_rule, "gboh.pursues-off-map"_say, unit, game[unit].at);
            for (const Pieces& pieces : {game.leadersWith({unit}), game.stackOf(unit)}) {
                for (const PieceId piece : pieces) {
                    game.note(piece, Deed::Away);
                    game.progressOf(piece).last = game.state.strict ? game[piece].at : Cell();
                    game.lift(piece);
                }
            }
            return entered;
        }
        if (game.distance(unit, cell) != 1 || !game.unitsAt(cell).empty() || !game.isPassable(cell))
            continue;
        const Cost cost = costOf(game, unit, game.cellsOf(unit), {cell}, climbed);
        climbed += cost.climb;
        face(game, unit, cell);
        game.shift(game.stackOf(unit), {cell});
        game.hit(unit, cost.hits, "F-TER"_rule);
        entered.push_back(cell);
    }
    if (!entered.empty())
        game.say(pursuitRule, "gboh.pursues-to"_say, unit);
    return entered;
}

/// It fights whoever is to its front.
void strike(Game& game, PieceId unit, PieceId quarry) {
    if (game[unit].hits >= game.tq(unit))
        return game.then({routIfBroken(unit)});
    if (game.isUnit(quarry) && game.distance(unit, quarry) == 1 && game.enemiesFacing(unit).empty())
        face(game, unit,
             std::ranges::min(game.cellsOf(quarry), {}, [&](Cell cell) { return game.distance(unit, cell); }));
    Pieces enemies = game.enemiesFacing(unit);
    std::ranges::stable_partition(enemies, [quarry](PieceId enemy) { return enemy == quarry; });
    Shock shock = shockBetween(game, {unit}, enemies);
    shock.noPursuit = true;
    if (enemies.empty() || gboh::whyNotShock(game, shock))
        return;
    game.change(unit).setMoved(true);
    game.say(Tone::Heading, pursuitRule, "combat.declared"_say, unit, enemies.front());
    fight(game, shock);
}

void ride(Game& game, PieceId unit, const Cells& path, PieceId quarry) {
    const Cells entered = follow(game, unit, path);
    if (game.onMap(unit))
        strike(game, unit, quarry);
    // These go before the steps of that fight.
    game.then(leaderEvasionsFrom(game, game[unit].side, entered, 1));
}

/// Its victims are gone, so it runs on toward their edge.
struct RunOn {
    PieceId unit;
    PieceId victim;

    /// The run takes the place of an advance, so a hex that it has advanced counts as the first.
    int hexes(const Table& table) const {
        const Shock& shock = table.shock();
        const bool afterHorse =
            std::ranges::all_of(shock.defenders, [&table](PieceId one) { return table.is(one, cavalry); });
        return (afterHorse ? table.counter(unit).ma : (table.counter(unit).ma + 1) / 2) -
               (holds(shock.held, table[unit].at) ? 1 : 0);
    }
    /// The straightest first.
    std::vector<Way> ends(const Table& table) const {
        const auto onward = toward(table.edge(victim));
        const Side enemy = table[victim].side;
        std::vector<Way> ways = waysOf(table, unit, [&](const Way& /*from*/, Direction way, Way& next) {
            const Cell cell = next.at.front();
            const auto holdsEnemy = [&](Direction ahead) {
                const Pieces there = table.unitsAt(table.next(cell, ahead));
                return !there.empty() && table[there.front()].side == enemy;
            };
            next.stopped =
                next.stopped || table.isControlledBy(enemy, cell) || std::ranges::any_of(onward, holdsEnemy);
            return holds(onward, way) && std::ssize(next.path) <= hexes(table) && table.unitsAt(cell).empty();
        });
        std::erase_if(ways, [](const Way& way) { return way.continues; });
        const int column = table.board().hex(table[unit].at).x;
        std::ranges::stable_sort(ways, {}, [&](const Way& way) {
            return std::pair(way.at.front() ? std::abs(table.board().hex(way.at.front()).x - column)
                                            : table.board().width(),
                             way.cost.hits);
        });
        return ways;
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.stands(unit) || inContact(table, unit))
            return false;
        for (const Way& way : ends(table))
            if (const Answer option{.verb = Verb::Advance, .piece = unit, .cell = way.at.front()};
                !holds(prompt.options, option))
                prompt.offer(option);
        prompt.piece = unit;
        prompt.purpose = Purpose::Run;
        return !prompt.options.empty() &&
               prompt.choose(table[unit].side,
                             table.event(pursuitRule, "gboh.ask.run-on"_say, Count{hexes(table)}, unit));
    }
    void take(Game& game, const Answer& answer) const {
        const std::vector<Way> ways = ends(game);
        const Way& way = *std::ranges::find(ways, answer.cell, [](const Way& one) { return one.at.front(); });
        for (const PieceId member : game.stackOf(unit))
            game.change(member).facing = facingToward(game.edge(victim));
        ride(game, unit, way.path, {});
    }
    void run(Game& game) const {
        if (game.stands(unit))
            ride(game, unit, {}, {});
    }
};

struct Check {
    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId unit = pursuerOf(table);
        return unit && askForDie(table, prompt, unit, Purpose::Pursuit,
                                 table.event("F-PUR-1"_rule, "gboh.ask.pursuit"_say, unit, table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const PieceId unit = pursuerOf(game);
        const bool pursues = excess(game, unit, game.rolled(answer)) > 0;
        game.say("F-PUR-1"_rule, pursues ? "gboh.pursues"_say : "gboh.reins-in"_say, unit, game.rolled(answer));
        game.mark(unit, Mark::Pursued);
        if (!pursues)
            return;
        const Shock shock = game.shock();
        const auto quarry =
            std::ranges::find_if(shock.defenders, [&game](PieceId one) { return game.isUnit(one); });
        if (quarry == shock.defenders.end())
            return game.then({RunOn{unit, shock.defenders.front()}});
        Cells path = shock.routPath;
        if (!holds(shock.held, game[unit].at))
            path.insert(path.begin(), shock.held.front());
        ride(game, unit, path, *quarry);
    }
    /// A pursuer that cuts down routed units runs on with no new check.
    void run(Game& game) const {
        const Shock& shock = game.shock();
        if (shock.againstRouters && !shock.attackers.empty() &&
            game[shock.attackers.front()].has(Mark::Pursued) &&
            std::ranges::none_of(shock.defenders, [&game](PieceId one) { return game.isUnit(one); }))
            game.then({RunOn{shock.attackers.front(), shock.defenders.front()}});
    }
};

} // namespace

Step pursuit() {
    return Check{};
}

} // namespace acies::gboh::spqr
