#include "model/gboh/spqr/rout.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/spqr/rampage.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

constexpr int routHexes = 2;

/// A way to run. `cells` are the unit's hexes at its end, and hold none if it has left the map.
struct Flight {
    Cells cells;
    Cells crossed;
    Pieces jostled;
    int spent = 0;
    bool trapped = false;
    /// The friends in whose hexes its move would have ended.
    Pieces stoppedOn;

    bool isFatal() const { return trapped || holds(cells, Cell()); }
};

class Fleeing {
public:
    /// With a `budget` of hexes, or else of half movement points.
    Fleeing(const Table& table, PieceId unit, PieceId partner, int budget, bool countsHexes)
        : m_table(table), m_unit(unit), m_partner(partner), m_budget(budget), m_countsHexes(countsHexes) {}

    /// The best ways, one for each end; a fatal one only if there is no other.
    std::vector<Flight> flights() const {
        std::vector<Flight> found;
        for (const Ways& ways : courses()) {
            found.clear();
            extend({m_table.cellsOf(m_unit)}, ways, found);
            if (std::ranges::any_of(found, [](const Flight& flight) { return !flight.trapped; }))
                break;
        }
        std::ranges::stable_sort(
            found, {}, [](const Flight& flight) { return std::pair(flight.isFatal(), flight.jostled.size()); });
        std::vector<Flight> best;
        for (const Flight& flight : found)
            if (best.empty() ||
                (!flight.isFatal() && std::ranges::count(best, flight.cells, &Flight::cells) == 0))
                best.push_back(flight);
        return best;
    }

private:
    /// Pairs of directions, each tried only when the one before is closed.
    using Ways = std::vector<std::array<Direction, 2>>;

    /// F-ROUT-2 for one hex; F-ROUT-3 for two, which go straight back or straight forward.
    std::vector<Ways> courses() const {
        const int home = facingToward(m_table.edge(m_unit));
        if (!m_table[m_unit].second)
            return {{sidesOf(home, Aspect::Front), sidesOf(home, Aspect::Flank), sidesOf(home, Aspect::Rear)}};
        const int facing = m_table[m_unit].facing;
        const bool facesHome = (facing - home + 7) % 6 <= 2;
        return {{sidesOf(facing, facesHome ? Aspect::Front : Aspect::Rear)},
                {sidesOf(facing, facesHome ? Aspect::Rear : Aspect::Front)}};
    }

    Pieces othersAt(const Cells& cells) const { return gboh::othersAt(m_table, m_unit, cells); }

    /// 0 for empty hexes, 1 with a friend, 2 with a friend in an enemy zone, and 3 off the map; nothing if
    /// closed.
    std::optional<int> rank(const Cells& cells) const {
        const Side side = m_table[m_unit].side;
        int worst = 0;
        for (const Cell cell : cells) {
            if (!cell)
                return 3;
            const Pieces there = othersAt({cell});
            const bool controlled = m_table.isControlledBy(other(side), cell);
            if (!m_table.isPassable(cell) || holds(there, m_partner) ||
                (!there.empty() && m_table.isDoubleDepth(there.front())) ||
                (there.empty() ? controlled : m_table[there.front()].side != side))
                return std::nullopt;
            worst = std::max(worst, there.empty() ? 0 : controlled ? 2 : 1);
        }
        return worst;
    }

    int cost(const Cells& from, const Cells& to) const {
        return m_countsHexes || holds(to, Cell()) ? 1 : costOf(m_table, m_unit, from, to).halfPoints;
    }

    void jostle(Flight& flight, const Cells& cells) const {
        for (const PieceId unit : othersAt(cells)) {
            if (!holds(flight.jostled, unit))
                flight.jostled.push_back(unit);
            if (flight.spent >= m_budget)
                flight.stoppedOn.push_back(unit);
        }
    }

    void extend(Flight flight, const Ways& ways, std::vector<Flight>& found) const {
        const bool onFriend = !flight.isFatal() && !othersAt(flight.cells).empty();
        if (flight.isFatal() || (flight.spent >= m_budget && !onFriend))
            return found.push_back(flight);
        std::vector<std::pair<int, Cells>> steps;
        for (const auto& pair : ways) {
            for (const Direction way : pair) {
                const Cells to = shifted(m_table, flight.cells, way);
                if (const auto how = rank(to);
                    how && !holds(flight.crossed, to.front()) && to != m_table.cellsOf(m_unit))
                    steps.emplace_back(*how, to);
            }
            if (!steps.empty())
                break;
        }
        // F-STK: the hex beyond a friend that it would stop on must be empty. It does not turn aside to find
        // one, and a friend there is jostled all the same.
        if (flight.spent >= m_budget && !steps.empty()) {
            const Cells beyond = std::ranges::min(steps, {}, &std::pair<int, Cells>::first).second;
            std::erase_if(steps, [](const auto& step) { return step.first == 1 || step.first == 2; });
            if (steps.empty())
                jostle(flight, beyond);
        }
        flight.trapped = steps.empty();
        if (flight.trapped)
            return found.push_back(flight);
        const int best = std::ranges::min(steps).first;
        std::erase_if(steps, [&](const auto& step) {
            return step.first != best ||
                   (!onFriend && flight.spent + cost(flight.cells, step.second) > m_budget);
        });
        if (steps.empty())
            return found.push_back(flight);
        for (const auto& [how, to] : steps) {
            Flight longer = flight;
            longer.cells = to;
            longer.spent += cost(flight.cells, to);
            longer.crossed.push_back(to.front());
            jostle(longer, to);
            if (found.size() < mostFlights)
                extend(std::move(longer), ways, found);
        }
    }

    /// Enough to choose from, however far a unit runs.
    static constexpr std::size_t mostFlights = 512;

    const Table& m_table;
    PieceId m_unit;
    /// The other phalanx of its pair, which has run already (F-DD-5).
    PieceId m_partner;
    int m_budget;
    bool m_countsHexes;
};

enum class Penalty : std::uint8_t { None, Hit, HitAndCheck };

/// F-STK: what a router costs a friend that it passes through, or would have stopped on.
Penalty penaltyFor(const Table& table, PieceId router, PieceId passed, bool stops) {
    if (table.skirmishes(router))
        return table.skirmishes(passed) ? Penalty::None : stops ? Penalty::HitAndCheck : Penalty::Hit;
    const bool isOfItsLegion = table.stackOf(router).size() == 1 && table.passesFreely(router, passed);
    const bool makesWay = table.counter(passed).unitClass == "VE" || (!stops && table.isLegionFoot(passed));
    return isOfItsLegion && makesWay ? Penalty::None : Penalty::HitAndCheck;
}

struct PassThroughCheck {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.stands(unit) && askForDie(table, prompt, unit, Purpose::RoutCheck,
                                               table.event("F-STK"_rule, "gboh.ask.jostled"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        game.hit(unit, excess(game, unit, game.rolled(answer)), "F-STK"_rule);
    }
};

struct Run {
    PieceId unit;
    bool fullMove = false;
    bool alone = false;
    PieceId partner;

    std::vector<Flight> flights(const Table& table) const {
        return Fleeing(table, unit, partner, fullMove ? 2 * table.counter(unit).ma : routHexes, !fullMove)
            .flights();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit) || table.stands(unit))
            return false;
        for (const Flight& flight : flights(table))
            prompt.offer({.verb = Verb::Retreat,
                          .piece = unit,
                          .cell = flight.isFatal() ? Cell() : flight.cells.front()});
        prompt.piece = unit;
        prompt.purpose = fullMove ? Purpose::Run : Purpose::None;
        return prompt.choose(table[unit].side, table.event("F-ROUT-2"_rule, "gboh.ask.rout-to"_say, unit));
    }
    /// What a pursuer needs to know of a defender's flight.
    void leaveTrail(Game& game, const Flight& flight) const {
        Shock& shock = game.now.shock;
        shock.noPursuit = shock.noPursuit || (flight.trapped && flight.crossed.empty());
        if (!flight.isFatal() && shock.routPath.empty())
            shock.routPath = flight.crossed;
        if (flight.isFatal() && !flight.trapped)
            shock.exit = flight.crossed.size() > 1 ? flight.crossed.end()[-2] : game[unit].at;
    }
    void take(Game& game, const Answer& answer) const {
        const std::vector<Flight> ways = flights(game);
        Flight flight = *std::ranges::find_if(
            ways, [&](const Flight& one) { return !answer.cell || one.cells.front() == answer.cell; });
        const auto penalty = [&](PieceId passed) {
            return penaltyFor(game, unit, passed, holds(flight.stoppedOn, passed));
        };
        std::erase_if(flight.jostled, [&](PieceId passed) { return penalty(passed) == Penalty::None; });
        Pieces checking = flight.jostled;
        std::erase_if(checking, [&](PieceId passed) { return penalty(passed) == Penalty::Hit; });
        std::ranges::sort(flight.jostled);
        Pieces runners = alone ? Pieces{unit} : game.stackOf(unit);
        std::erase_if(runners, [&game](PieceId one) { return game.stands(one); });
        if (holds(game.shock().defenders, unit))
            leaveTrail(game, flight);
        if (flight.isFatal()) {
            game.say("F-ROUT-2"_rule, flight.trapped ? "gboh.trapped"_say : "gboh.off-map"_say, unit);
            for (const PieceId runner : runners)
                game.eliminate(runner, "F-ROUT-2"_rule);
        } else {
            game.say("F-ROUT-1"_rule, "gboh.runs"_say, unit, flight.cells.front());
            // A leader stays with a unit of the stack that stands.
            const Pieces staying =
                runners.size() < game.stackOf(unit).size() ? game.leadersWith(runners) : Pieces();
            const Cell left = game[unit].at;
            if (game[unit].second && !flight.crossed.empty() &&
                holds(game.cellsTo(unit, Aspect::Rear), flight.crossed.front())) {
                game.change(unit).facing = (game[unit].facing + 3) % 6;
                game.say("F-ROUT-3"_rule, "gboh.turns"_say, unit, Term{"facing", facingIds[game[unit].facing]});
            }
            game.shift(runners, flight.cells);
            for (const PieceId leader : staying)
                game.change(leader).at = left;
        }
        std::vector<Step> steps =
            flight.isFatal() ? std::vector<Step>() : leaderEvasionsFrom(game, game[unit].side, flight.cells, 0);
        for (const PieceId passed : flight.jostled) {
            game.hit(passed, 1, "F-STK"_rule);
            if (holds(checking, passed))
                steps.emplace_back(PassThroughCheck{passed});
        }
        std::ranges::transform(flight.jostled, std::back_inserter(steps), routIfBroken);
        game.then(steps);
    }
};

struct Flee {
    PieceId unit;
    Cell cause;

    void run(Game& game) const {
        PieceId runner;
        const Pieces stack = game.stackOf(unit);
        const bool isPair = game.isDoubleDepth(unit);
        for (const PieceId one : stack) {
            if (!game[one].has(Mark::Broken))
                continue;
            game.say(Tone::Loss, "F-COL-1"_rule, "gboh.routs"_say, one);
            if (game.is(one, {UnitType::SK, UnitType::SC}) || !game.stands(one)) {
                game.eliminate(one, !game.stands(one)              ? "F-ROUT-4"_rule
                                    : game.is(one, {UnitType::SC}) ? "F-ART-1"_rule
                                                                   : "F-ROUT-1"_rule);
                continue;
            }
            runner = runner ? runner : one;
            game.mark(one, Mark::Broken, false);
            game.mark(one, Mark::Routed);
            game.mark(one, Mark::Column, false);
            game.mark(one, Mark::Engaged, false);
            game.change(one).hits = 0;
            if (!game[one].second)
                game.change(one).facing = facingToward(game.edge(one));
        }
        if (isPair && runner) {
            game.say("F-DD-5"_rule, "gboh.pair-routs"_say);
            game.then({Run{stack.front(), false, true}, Run{stack.back(), false, true, stack.front()}});
        } else if (runner)
            game.then({game.is(runner, {UnitType::EL}) ? rampage(runner, cause) : Step(Run{runner})});
    }
};

/// F-STK-3
struct Rout {
    PieceId unit;
    Cell cause;

    bool isBroken(const Table& table) const { return table.isUnit(unit) && table[unit].has(Mark::Broken); }
    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId upper = isBroken(table) ? table.stackOf(unit).front() : PieceId();
        return table.stands(upper) && !table[upper].has(Mark::Broken) && !table.isDoubleDepth(upper) &&
               askForDie(table, prompt, upper, Purpose::RoutCheck,
                         table.event("F-STK-3"_rule, "gboh.ask.upper"_say, upper));
    }
    void take(Game& game, const Answer& answer) const {
        const PieceId upper = game.stackOf(unit).front();
        game.mark(upper, Mark::Broken, excess(game, upper, game.rolled(answer)) > 0);
        game.then({Flee{unit, cause}});
    }
    void run(Game& game) const {
        if (!isBroken(game))
            return;
        // Only a rout carries the lower unit along. One that is routed already is not harmed by it.
        if (const Pieces stack = game.stackOf(unit); game.stands(stack.front()) && game.stands(stack.back()))
            for (const PieceId one : stack)
                game.mark(one, Mark::Broken);
        game.then({Flee{unit, cause}});
    }
};

} // namespace

Step rout(PieceId unit, Cell cause) {
    return Rout{unit, cause};
}

Step runOn(PieceId unit) {
    return Run{unit, true};
}

Step runAlone(PieceId unit) {
    return Run{unit, true, true};
}

} // namespace acies::gboh::spqr
