#include "model/gboh/spqr/rampage.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_check.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/turn/movement.h"
#include "model/gboh/turn/withdrawal.h"
#include "model/hex/sight_line.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId rampageRule = "F-EL-3"_rule;
constexpr int rampageHexes = 3;
constexpr int mostRampageRolls = 4;
constexpr int strayDistance = 8;

/// In degrees clockwise from north.
int bearingOf(const Table& table, Direction way) {
    return (45 * table.board().shape().compass + 450 - 60 * static_cast<int>(indexOf(way))) % 360;
}

/// The hexside with that number. The numbers run clockwise from the side that is nearest the stated bearing.
Direction numberedSide(const Table& table, int number) {
    const Direction first = std::ranges::min(allDirections, {}, [&table](Direction way) {
        return (bearingOf(table, way) - 45 * table.rules.rampageCompass + 389) % 360;
    });
    return turned(first, 7 - number);
}

/// The side of the elephant's hex that a line to `cell` crosses; at a corner, the one with the lower number.
Direction sideToward(const Table& table, PieceId elephant, Cell cell) {
    const Directions sides = entrySides(table.board().hex(cell), table.board().hex(table[elephant].at));
    int number = 1;
    while (number < 6 && !sides.has(numberedSide(table, number)))
        ++number;
    return numberedSide(table, number);
}

/// With no side, of either army.
PieceId nearestUnit(const Table& table, PieceId elephant, Side side) {
    Pieces units = table.pieces();
    std::erase_if(units, [&](PieceId unit) {
        return unit == elephant || !table.isUnit(unit) || (side && table[unit].side != side);
    });
    return units.empty()
               ? PieceId()
               : std::ranges::min(units, {}, [&](PieceId unit) { return table.distance(elephant, unit); });
}

void putDown(Game& game, PieceId elephant, Key why) {
    game.say(rampageRule, why, elephant);
    // A rider checks whenever his elephant is lost.
    if (!game.counter(elephant).isMount)
        game.then(leaderChecks(game, {elephant}));
    game.eliminate(elephant, rampageRule);
}

/// What is left of the hexes that one roll sends it.
struct Dash {
    PieceId elephant;
    Direction way = Direction::East;
    Small hexes;
    /// The unit that has had its chance to withdraw.
    PieceId warned;

    Cells ahead(const Table& table) const { return shifted(table, table.cellsOf(elephant), way); }
    Threat threat(const Table& table) const { return {elephant, table[elephant].at}; }
    /// The unit that it will meet within two hexes.
    PieceId inItsWay(const Table& table) const {
        Cells cells = table.cellsOf(elephant);
        for (int step = 0; step < std::min<int>(hexes, 2); ++step) {
            cells = shifted(table, cells, way);
            if (!std::ranges::all_of(cells, [&table](Cell cell) { return cell && table.isPassable(cell); }))
                break;
            if (const Pieces there = othersAt(table, elephant, cells); !there.empty())
                return there.front();
        }
        return {};
    }

    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId unit = table.isUnit(elephant) ? inItsWay(table) : PieceId();
        if (!unit || unit == warned || !mayWithdraw(table, unit, threat(table)))
            return false;
        prompt.offer({Verb::Decline});
        prompt.offer({Verb::Withdraw, unit});
        prompt.piece = unit;
        return prompt.choose(table[unit].side, table.event(rampageRule, "gboh.ask.make-way"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        game.then({Dash{elephant, way, hexes, inItsWay(game)}});
        if (answer.verb == Verb::Withdraw)
            game.then({withdraw(answer.piece, threat(game))});
    }
    void run(Game& game) const;
};

/// It enters the next hex, or runs into the units there.
struct Trample {
    Dash dash;

    void run(Game& game) const {
        const PieceId elephant = dash.elephant;
        if (!game.isUnit(elephant))
            return;
        const Cells to = dash.ahead(game);
        for (const PieceId leader : game.pieces()) {
            if (!game.isLeader(leader) || !holds(to, game[leader].at) ||
                holds(game.cellsOf(elephant), game[leader].at) ||
                game.counter(leader).rank == Rank::ElephantLeader)
                continue;
            game.say(Tone::Loss, rampageRule, "gboh.trampled"_say, leader);
            game.eliminate(leader, rampageRule);
        }
        const Pieces victims = othersAt(game, elephant, to);
        if (victims.empty()) {
            game.then({Dash{elephant, dash.way, dash.hexes - 1, dash.warned}});
            game.say(rampageRule, "gboh.rampages-to"_say, elephant, to.front());
            // A leader's elephant leaves the other leaders of its hex behind.
            const Cell from = game[elephant].at;
            const Pieces others = game.counter(elephant).isMount ? game.leadersWith({elephant}) : Pieces();
            game.shift({elephant}, to);
            for (const PieceId leader : others)
                if (leader != game.riderOf(elephant))
                    game.change(leader).at = from;
            return;
        }
        for (const PieceId unit : victims) {
            const Aspect aspect = game.aspectOf(unit, elephant).value_or(Aspect::Front);
            game.say(rampageRule, "gboh.runs-into"_say, elephant, unit, aspect);
            game.hit(unit, aspect == Aspect::Front && !game.is(unit, cavalry) ? 1 : 2, rampageRule);
            game.mark(unit, Mark::Trampled);
        }
    }
};

void Dash::run(Game& game) const {
    if (!game.isUnit(elephant) || hexes == 0)
        return;
    const Cells to = ahead(game);
    if (holds(to, Cell())) {
        game.say(rampageRule, "gboh.off-map"_say, elephant);
        for (const PieceId leader : game.leadersWith({elephant}))
            if (!game.counter(elephant).isMount || leader == game.riderOf(elephant))
                game.eliminate(leader, rampageRule);
        return game.eliminate(elephant, rampageRule);
    }
    if (!std::ranges::all_of(to, [&game](Cell cell) { return game.isPassable(cell); }))
        return;
    std::vector<Step> steps;
    // F-LDR-2: a leader who is in an enemy zone cannot get away.
    for (const PieceId leader : game.pieces())
        if (!game.isUnit(leader) && holds(to, game[leader].at) &&
            !holds(game.cellsOf(elephant), game[leader].at) &&
            !game.isControlledBy(other(game[leader].side), game[leader].at))
            steps.push_back(leaderEvasion(leader));
    steps.emplace_back(Trample{*this});
    game.then(steps);
}

struct RampageRoll {
    PieceId elephant;
    Cell cause;
    Small rolls;

    bool hasStrayed(const Table& table) const {
        const PieceId unit = nearestUnit(table, elephant, {});
        return rolls > 0 && (!unit || table.distance(elephant, unit) >= strayDistance);
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(elephant) || rolls == mostRampageRolls || hasStrayed(table))
            return false;
        const int point = (bearingOf(table, numberedSide(table, 1)) + 22) / 45 % 8;
        prompt.explain(
            table.event(rampageRule, "gboh.rampage-compass"_say, Term{"compass", compassIds[point]}));
        const bool isMount = table.counter(elephant).isMount;
        if (isMount)
            prompt.explain(table.event("F-EL-7"_rule, "gboh.rampage-of-mount"_say));
        if (rolls == 0 || !isMount)
            prompt.explain(
                table.event(rampageRule, rolls == 0 ? "gboh.rampage-first"_say : "gboh.rampage-later"_say));
        return askForDie(table, prompt, elephant, Purpose::Rampage,
                         table.event(rampageRule, "gboh.ask.rampage"_say, elephant, rolls + 1));
    }
    /// With no unit to go by, it makes for its own edge.
    Direction headingOn(const Table& table, int die) const {
        if (die >= 1 && die <= 6)
            return numberedSide(table, die);
        const Side side = table[elephant].side;
        const PieceId unit = nearestUnit(table, elephant, die <= 0 ? side : other(side));
        const Cell mark = die > 0 && cause ? cause : unit ? table[unit].at : Cell();
        return mark ? turned(sideToward(table, elephant, mark), die <= 0 ? 0 : 3)
                    : direction(facingToward(table.edge(elephant)));
    }
    void take(Game& game, const Answer& answer) const {
        const int die = game.rolled(answer);
        if (game.counter(elephant).isMount && die >= 7 && rolls > 0) {
            game.mark(elephant, Mark::Routed, false);
            game.change(elephant).hits = std::max(0, game.tq(elephant) - 2);
            return game.say("F-EL-7"_rule, "gboh.stands"_say, Count{game[elephant].hits}, elephant);
        }
        if ((die >= 7 && rolls > 0) || (die <= 0 && game.counter(elephant).isMount))
            return putDown(game, elephant, "gboh.put-down"_say);
        const Direction way = headingOn(game, die);
        if (!game[elephant].second)
            game.change(elephant).facing = static_cast<int>(indexOf(way));
        game.then({Dash{elephant, way, rampageHexes}, RampageRoll{elephant, cause, rolls + 1}});
    }
    void run(Game& game) const {
        if (game.isUnit(elephant))
            putDown(game, elephant, "gboh.rampage-ends"_say);
    }
};

/// Its victims rout only now, since nothing else goes on during a rampage.
struct AfterRampage {
    static void run(Game& game) {
        std::vector<Step> steps;
        for (const PieceId unit : game.pieces()) {
            if (game[unit].has(Mark::Trampled) && !game[unit].has(Mark::Broken))
                steps.push_back(routIfBroken(unit));
            game.mark(unit, Mark::Trampled, false);
        }
        game.then(steps);
    }
};

struct Rampage {
    PieceId elephant;
    Cell cause;

    void run(Game& game) const {
        const Shock& shock = game.shock();
        const bool attacked = holds(shock.attackers, elephant);
        const Pieces& enemies = attacked ? shock.defenders : shock.attackers;
        const bool inShock = !enemies.empty() && (attacked || holds(shock.defenders, elephant));
        game.then(
            {RampageRoll{elephant, !cause && inShock ? game[enemies.front()].at : cause}, AfterRampage{}});
    }
};

} // namespace

Step rampage(PieceId elephant, Cell cause) {
    return Rampage{elephant, cause};
}

} // namespace acies::gboh::spqr
