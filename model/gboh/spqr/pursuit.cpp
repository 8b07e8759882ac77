#include "model/gboh/spqr/pursuit.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/turn/movement.h"
#include "model/gboh/turn/reactions.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId pursuitRule = "F-PUR-2"_rule;

/// The cavalry that could make the check: first any that has advanced already.
Pieces possiblePursuers(const Table& table) {
    const Shock& shock = table.shock();
    const auto isGone = [&](PieceId unit) {
        return !table.isUnit(unit) || (!table.stands(unit) && !holds(shock.held, table[unit].at));
    };
    if (!table.rules.pursuit || shock.noPursuit || !std::ranges::all_of(shock.defenders, isGone))
        return {};
    Pieces found = shock.attackers;
    std::erase_if(found, [&](PieceId unit) {
        return !table.stands(unit) || !table.is(unit, cavalry) || table.counter(unit).twoHexes ||
               table.stackOf(unit).front() != unit || table.isEngaged(unit);
    });
    std::ranges::stable_partition(found, [&](PieceId unit) { return holds(shock.held, table[unit].at); });
    return found;
}

/// None if all the defenders are gone from the map.
PieceId quarryOf(const Table& table) {
    const Pieces& defenders = table.shock().defenders;
    const auto found = std::ranges::find_if(defenders, [&table](PieceId one) { return table.isUnit(one); });
    return found == defenders.end() ? PieceId() : *found;
}

bool hasAdvanced(const Table& table, PieceId unit) {
    return holds(table.shock().held, table[unit].at);
}

/// F-PUR-3
void leaveTheMap(Game& game, PieceId unit, Cell exit) {
    game.say(Tone::Loss, "F-PUR-3"_rule, "gboh.pursues-off-map"_say, unit, exit);
    for (const Pieces& pieces : {game.leadersWith({unit}), game.stackOf(unit)}) {
        for (const PieceId piece : pieces) {
            game.note(piece, Deed::Away);
            game.progressOf(piece).last = game.state.strict ? exit : Cell();
            game.lift(piece);
        }
    }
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
        if (((!entered.empty() || hasAdvanced(game, unit)) && inContact(game, unit)) ||
            game[unit].hits >= game.tq(unit))
            break;
        if (!cell) {
            leaveTheMap(game, unit, game[unit].at);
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
struct Strike {
    PieceId unit;
    PieceId quarry;

    void run(Game& game) const {
        if (!game.stands(unit))
            return;
        if (game.isBroken(unit))
            return game.then({routIfBroken(unit)});
        if (game.isUnit(quarry) && game.distance(unit, quarry) == 1 && game.enemiesFacing(unit).empty())
            face(game, unit, std::ranges::min(game.cellsOf(quarry), {}, [&](Cell cell) {
                     return game.distance(unit, cell);
                 }));
        Pieces enemies = game.enemiesFacing(unit);
        std::ranges::stable_partition(enemies, [this](PieceId enemy) { return enemy == quarry; });
        Shock shock = shockBetween(game, {unit}, enemies);
        shock.noPursuit = true;
        if (enemies.empty() || gboh::whyNotShock(game, shock))
            return;
        game.change(unit).setMoved(true);
        game.say(Tone::Heading, pursuitRule, "combat.declared"_say, unit, enemies.front());
        fight(game, shock);
    }
};

void ride(Game& game, PieceId unit, const Cells& path, PieceId quarry) {
    const Cells entered = follow(game, unit, path);
    game.note(unit, Deed::Unanswered, game.onMap(unit) && !entered.empty());
    game.then({answerArrivals(March::Kind::Advance), Strike{unit, quarry}});
    game.then(leaderEvasionsFrom(game, game[unit].side, entered, 1));
}

/// Its victims are gone, so it runs on toward their edge.
struct RunOn {
    PieceId unit;
    PieceId victim;

    /// A hex that it advanced after the pre-shock checks counts as the first.
    int hexes(const Table& table) const {
        const Shock& shock = table.shock();
        const bool afterHorse =
            std::ranges::all_of(shock.defenders, [&table](PieceId one) { return table.is(one, cavalry); });
        return (afterHorse ? table.counter(unit).ma : (table.counter(unit).ma + 1) / 2) -
               (hasAdvanced(table, unit) ? 1 : 0);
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
        if (!table.stands(unit) || (hasAdvanced(table, unit) && inContact(table, unit)))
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
    static constexpr RuleId ratingsRule = "pursuit-ratings"_rule;

    static int rating(const Table& table, PieceId unit) {
        return table.is(unit, {UnitType::LC, UnitType::LN}) ? 5 : 3;
    }
    static int modifier(const Table& table, PieceId unit, Events* reasons) {
        const auto isFoot = [&table](PieceId one) { return !table.is(one, mounted); };
        Modifiers sum(reasons);
        sum.add(table, table.is(unit, {UnitType::LC}) && table.counter(unit).unitClass == "Numidian" ? 1 : 0,
                ratingsRule, "gboh.mod.numidians"_say);
        sum.add(table, std::ranges::any_of(table.shock().defenders, isFoot) ? 2 : 0, ratingsRule,
                "gboh.mod.routed-foot"_say);
        sum.add(table, table.inEnemyZone(unit) ? -1 : 0, ratingsRule, "gboh.mod.in-zone"_say);
        const auto charisma = [&table](PieceId leader) { return table.rating(leader, Rating::Charisma); };
        if (const Pieces leaders = table.leadersWith(table.shock().attackers); !leaders.empty()) {
            const PieceId best = std::ranges::max(leaders, {}, charisma);
            sum.add(table, -charisma(best), ratingsRule, "gboh.mod.charisma"_say, best);
        }
        return sum.total();
    }
    static bool ask(const Table& table, Prompt& prompt) {
        const PieceId unit = table.shock().pursuer;
        if (!table.stands(unit))
            return false;
        if (table.rules.book.pursuitRatings)
            modifier(table, unit, prompt.reasons);
        return askForDie(
            table, prompt, unit, Purpose::Pursuit,
            table.rules.book.pursuitRatings
                ? table.event(ratingsRule, "gboh.ask.pursuit-rating"_say, unit, rating(table, unit))
                : table.event("F-PUR-1"_rule, "gboh.ask.pursuit"_say, unit, table.tq(unit)));
    }
    static void take(Game& game, const Answer& answer) {
        const PieceId unit = game.shock().pursuer;
        const bool byRating = game.rules.book.pursuitRatings;
        const int roll = game.rolled(answer) + (byRating ? modifier(game, unit, nullptr) : 0);
        game.now.shock.pursues = byRating ? roll > rating(game, unit) : excess(game, unit, roll) > 0;
        game.say("F-PUR-1"_rule, game.shock().pursues ? "gboh.pursues"_say : "gboh.reins-in"_say, unit, roll);
        game.mark(unit, Mark::Pursued);
    }
};

struct PickPursuer {
    static bool ask(const Table& table, Prompt& prompt) {
        for (const PieceId unit : possiblePursuers(table))
            prompt.offer({Verb::Pick, unit});
        prompt.purpose = Purpose::Pursuit;
        return !prompt.options.empty() && prompt.choose(table[prompt.options.front().piece].side,
                                                        table.event("F-PUR-1"_rule, "gboh.ask.pursuer"_say));
    }
    static void take(Game& game, const Answer& answer) {
        game.now.shock.pursuer = answer.piece;
        game.then({Check{}});
    }
    /// A pursuer that cuts down routed units runs on with no new check.
    static void run(Game& game) {
        Shock& shock = game.now.shock;
        shock.pursues =
            shock.againstRouters && game[shock.attackers.front()].has(Mark::Pursued) && !quarryOf(game);
        shock.pursuer = shock.pursues ? shock.attackers.front() : PieceId();
    }
};

struct Pursue {
    static void run(Game& game) {
        const Shock shock = game.shock();
        const PieceId unit = shock.pursuer;
        if (!shock.pursues || !game.stands(unit))
            return;
        if (!quarryOf(game))
            return shock.exit ? leaveTheMap(game, unit, shock.exit)
                              : game.then({RunOn{unit, shock.defenders.front()}});
        Cells path = shock.routPath;
        if (!hasAdvanced(game, unit))
            path.insert(path.begin(), shock.held.front());
        ride(game, unit, path, quarryOf(game));
    }
};

} // namespace

Step pursuitCheck() {
    return PickPursuer{};
}

bool ridesOn(const Table& table, PieceId unit) {
    const Shock& shock = table.shock();
    return shock.pursues && unit == shock.pursuer && !quarryOf(table) &&
           (shock.exit || !RunOn{unit, shock.defenders.front()}.ends(table).empty());
}

Step pursuit() {
    return Pursue{};
}

} // namespace acies::gboh::spqr
