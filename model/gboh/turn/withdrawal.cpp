#include "model/gboh/turn/withdrawal.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/combat/sight.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/lines.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh {
namespace {

using enum UnitType;
constexpr RuleId withdrawalRule = "F-OW"_rule;
constexpr int skirmisherHexes = 2;
constexpr int plottingInitiative = 6;

/// The zone of `despite` does not hold it.
bool isFree(const Table& table, PieceId unit, PieceId despite = {}) {
    const auto pins = [&](PieceId enemy) {
        return enemy != despite && table[enemy].side != table[unit].side &&
               std::ranges::any_of(table.cellsOf(unit), [&](Cell cell) { return table.controls(enemy, cell); });
    };
    return table.stands(unit) && table.stackOf(unit).front() == unit && !table[unit].has(Mark::Column) &&
           !table.isEngaged(unit) && !table.counter(unit).isMount &&
           (!table.is(unit, {SC}) || table[unit].has(Mark::Limbered)) &&
           std::ranges::none_of(table.pieces(), pins);
}

/// The difference in MA.
int lead(const Table& table, PieceId unit, PieceId mover) {
    const Pieces stack = table.stackOf(unit);
    return std::min(table.counter(stack.front()).ma, table.counter(stack.back()).ma) - table.pace(mover);
}

/// The farthest first. A pre-arranged withdrawal is one hex to the rear, whatever its MA.
std::vector<Way> waysBack(const Table& table, PieceId unit, Threat threat, bool plotted) {
    const Side side = table[unit].side;
    const auto distance = [&](const Cells& cells) {
        return std::min(table.board().distance(threat.at, cells.front()),
                        table.board().distance(threat.at, cells.back()));
    };
    const auto isOpen = [&](Cell cell) {
        return table.terrain(cell) != Terrain::Woods && table.terrain(cell) != Terrain::Marsh &&
               !table.isControlledBy(other(side), cell);
    };
    std::vector<Way> ways = waysOf(table, unit, [&](const Way& from, Direction way, Way& next) {
        const bool affords =
            plotted ? from.path.empty() && holds(sidesOf(table[unit].facing, Aspect::Rear), way)
            : table.is(unit, {SK})
                ? std::ssize(next.path) <= skirmisherHexes && lead(table, unit, threat.mover) >= 0
                : next.cost.halfPoints <= 2 * lead(table, unit, threat.mover);
        if (next.stopped || !affords || distance(next.at) < distance(from.at) + (plotted ? 0 : 1) ||
            !std::ranges::all_of(next.at, isOpen))
            return false;
        for (const PieceId there : othersAt(table, unit, next.at)) {
            if (table[there].side != side || table.isDoubleDepth(there) || table[there].has(Mark::Column))
                return false;
            if (table.passesFreely(unit, there) || holds(next.passed, there))
                continue;
            next.cost.hits += table.stackOf(there).front() == there ? 1 : 0;
            next.passed.push_back(there);
        }
        return true;
    });
    std::erase_if(ways, [&](const Way& way) { return !othersAt(table, unit, way.at).empty(); });
    ways = distinct(std::move(ways));
    const int across = table.board().hex(table[unit].at).x;
    std::ranges::stable_sort(ways, {}, [&](const Way& way) {
        return std::tuple(way.cost.hits, -distance(way.at),
                          std::abs(table.board().hex(way.at.front()).x - across));
    });
    return ways;
}

/// Step 5, for legionaries.
struct Check {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.stands(unit) &&
               askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event(withdrawalRule, "gboh.ask.after-retreat"_say, unit, table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const bool fails = spqr::excess(game, unit, game.rolled(answer)) > 0;
        game.say(withdrawalRule, fails ? "gboh.fails"_say : "gboh.passes"_say, unit, game.rolled(answer));
        game.hit(unit, fails ? 1 : 0, withdrawalRule);
    }
};

void goBack(Game& game, PieceId unit, Threat threat, const Way& way) {
    const Pieces stack = game.stackOf(unit);
    const Aspect aspect = aspectToward(game, unit, threat.at);
    const bool isSurprised = aspect == Aspect::Rear || (aspect == Aspect::Flank && !game.is(unit, {SK}));
    const int left =
        game.is(unit, {SK}) ? 0 : std::max(0, 2 * lead(game, unit, threat.mover) - way.cost.halfPoints);
    game.say(Tone::Heading, withdrawalRule, "gboh.withdraws-to"_say, unit, way.at.front());
    if (isSurprised)
        game.say(withdrawalRule, "gboh.withdraws-surprised"_say, aspect);
    game.shift(stack, way.at);
    std::vector<Step> steps = spqr::leaderEvasionsFrom(game, game[unit].side, way.at, 0);
    for (const PieceId member : stack) {
        const bool checks = game.is(member, {LG}) && game.isDrilled(member);
        const bool isDisordered = !checks && !game.is(member, mounted) && !game.skirmishes(member);
        game.hit(member, (isSurprised ? 1 : 0) + way.cost.hits + (isDisordered ? 1 : 0), withdrawalRule);
        game.note(member, Deed::Withdrew);
        game.progressOf(member).spent = left;
        if (checks)
            steps.emplace_back(Check{member});
    }
    for (const PieceId passed : way.passed)
        game.hit(passed, 1, "F-STK"_rule);
    for (const Pieces& units : {stack, way.passed})
        std::ranges::transform(units, std::back_inserter(steps), spqr::routIfBroken);
    game.then(steps);
}

/// A leader of that side who is within 2 hexes of the line: for foot, one who has plotted and can see it.
PieceId leaderNear(const Table& table, const Pieces& line, bool plotted) {
    for (const PieceId leader : table.pieces())
        if (!table.isUnit(leader) && table[leader].side == table[line.front()].side &&
            spqr::mayCommandInLine(table, leader, line.front()) &&
            (!plotted || table.did(leader, Deed::Plotted)) && std::ranges::any_of(line, [&](PieceId unit) {
                return table.distance(leader, unit) <= 2 && (!plotted || canSee(table, leader, unit));
            }))
            return leader;
    return {};
}

bool isPlottable(const Table& table, PieceId unit) {
    return table.stands(unit) && !table.is(unit, mounted | UnitTypes{SK, BI});
}

/// Mounted archers may shoot as they go, once in a phase at each mover.
struct PartingShot {
    PieceId unit;
    PieceId mover;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.is(unit, cavalry) || table.counter(unit).missile != Missile::Bow || !table.stands(mover) ||
            holds(table.sequence().partingShots, std::pair(unit, mover)) || whyNotFire(table, unit, mover))
            return false;
        prompt.offer({Verb::Decline});
        prompt.offer({Verb::Fire, unit, mover});
        return prompt.choose(table[unit].side,
                             table.event(withdrawalRule, "gboh.ask.parting-shot"_say, unit, mover));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Decline)
            return;
        game.now.sequence.partingShots.emplace_back(unit, mover);
        game.say(Tone::Heading, withdrawalRule, "fire.declared"_say, unit, mover);
        game.then({fireWhileWithdrawing(unit, mover)});
    }
};

struct Withdraw {
    PieceId unit;
    Threat threat;
    bool withLine = false;

    bool isPlotted(const Table& table) const { return withLine && !table.is(unit, cavalry); }
    bool ask(const Table& table, Prompt& prompt) const {
        for (const Way& way : isFree(table, unit, threat.ignored())
                                  ? waysBack(table, unit, threat, isPlotted(table))
                                  : std::vector<Way>())
            prompt.offer({.verb = Verb::Retreat, .piece = unit, .cell = way.at.front()});
        prompt.piece = unit;
        prompt.purpose = Purpose::Run;
        return !prompt.options.empty() &&
               prompt.choose(table[unit].side, table.event(withdrawalRule, "gboh.ask.withdraw-to"_say, unit));
    }

    /// The rest of the line keeps its dressing as well as it can.
    struct Follow {
        PieceId unit;
        PieceId mover;
        Cell before;
        Cell after;
        bool plotted = false;

        void run(Game& game) const {
            if (!isFree(game, unit) || !game.onMap(mover))
                return;
            const Board& board = game.board();
            const Hex own = board.hex(game[unit].at);
            const Hex wanted{own.x + board.hex(after).x - board.hex(before).x,
                             own.y + board.hex(after).y - board.hex(before).y};
            // Each unit gives way as if the mover stood before it.
            const Cell ahead = board.cell({2 * own.x - wanted.x, 2 * own.y - wanted.y});
            const std::vector<Way> ways =
                waysBack(game, unit, {mover, ahead ? ahead : game[mover].at}, plotted);
            if (!ways.empty())
                goBack(game, unit, {mover, ahead ? ahead : game[mover].at},
                       std::ranges::min(ways, {}, [&](const Way& way) {
                           return distance(board.hex(way.at.front()), wanted);
                       }));
        }
    };

    void take(Game& game, const Answer& answer) const {
        const bool plotted = isPlotted(game);
        const Pieces line = withLine ? tabledLineThrough(game, unit) : Pieces();
        if (const PieceId leader = plotted ? leaderNear(game, line, true) : PieceId()) {
            game.say(withdrawalRule, "gboh.plot-used"_say, leader);
            game.note(leader, Deed::Finished);
            game.now.sequence.plotUsed[game[unit].side.index()] = true;
        }
        std::vector<Step> steps;
        for (const PieceId member : line)
            if (member != unit)
                steps.emplace_back(Follow{member, threat.mover, game[unit].at, answer.cell, plotted});
        game.then(steps);
        game.note(unit, Deed::BrokeLine, !withLine || game.did(unit, Deed::BrokeLine));
        goBack(game, unit, threat, wayTo(waysBack(game, unit, threat, plotted), answer.cell));
    }
};

} // namespace

bool mayWithdraw(const Table& table, PieceId unit, Threat threat) {
    return isFree(table, unit, threat.ignored()) && !waysBack(table, unit, threat, false).empty();
}

bool mayWithdrawLine(const Table& table, PieceId unit, Threat threat) {
    const bool plotted = !table.is(unit, cavalry);
    const auto hasPlotted = [&](PieceId leader) { return table.did(leader, Deed::Plotted); };
    if (plotted && (!isPlottable(table, unit) || table.is(threat.mover, mounted) ||
                    std::ranges::none_of(table.pieces(), hasPlotted)))
        return false;
    const Pieces line = tabledLineThrough(table, unit);
    const auto wentAlone = [&table](PieceId one) { return table.did(one, Deed::BrokeLine); };
    return isFree(table, unit) && std::ranges::none_of(line, wentAlone) &&
           line.size() > table.stackOf(unit).size() && leaderNear(table, line, plotted) &&
           !waysBack(table, unit, threat, plotted).empty();
}

Step withdraw(PieceId unit, Threat threat) {
    return Withdraw{unit, threat};
}

Step withdrawLine(PieceId unit, Threat threat) {
    return Withdraw{unit, threat, true};
}

std::vector<Step> partingShots(const Table& table, PieceId unit, PieceId mover, bool withLine) {
    std::vector<Step> steps;
    for (const PieceId shooter : withLine ? tabledLineThrough(table, unit) : Pieces{unit})
        if (isFree(table, shooter) && (shooter == unit || table.distance(shooter, mover) == 2))
            steps.emplace_back(PartingShot{shooter, mover});
    return steps;
}

bool isInPlottedLine(const Table& table, PieceId leader, PieceId unit) {
    const Pieces line = isPlottable(table, unit) ? tabledLineThrough(table, unit) : Pieces();
    return line.size() > table.stackOf(unit).size() && spqr::mayCommandInLine(table, leader, unit) &&
           std::ranges::any_of(line, [&](PieceId one) {
               return table.distance(leader, one) <= 2 && canSee(table, leader, one);
           });
}

bool mayPlotWithdrawal(const Table& table, PieceId leader) {
    const PieceId overall = table.overallCommander(table[leader].side);
    if (table.sequence().underWay || !overall || table.did(leader, Deed::Plotted) ||
        (!table.traitsOf(overall).elite && table.rating(overall, Rating::Initiative) < plottingInitiative))
        return false;
    return std::ranges::any_of(table.pieces(), [&](PieceId unit) {
        return table[unit].side == table[leader].side && table.distance(leader, unit) <= 2 &&
               isInPlottedLine(table, leader, unit);
    });
}

} // namespace acies::gboh
