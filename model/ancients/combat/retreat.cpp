#include "model/ancients/combat/retreat.h"

#include "model/ancients/combat/elephants.h"
#include "model/ancients/combat/leaders.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {
namespace {

bool isOpen(const Table& table, PieceId unit, Cell cell) {
    if (!cell || table[unit].has(Mark::HemmedIn) || table.unitAt(cell) ||
        table.is(unit, table.terrain(cell).barred))
        return false;
    const PieceId leader = table.leaderAt(cell);
    return !leader || (table[leader].side == table[unit].side && !table.leaderAt(table[unit].at));
}

/// The default comes first: the driest way, then the farthest, then the straightest.
void offerEnds(const Table& table, PieceId unit, std::vector<RearHex> ends, Prompt& prompt) {
    const int column = table.board().hex(table[unit].at).x;
    std::ranges::sort(ends, {}, [&](const RearHex& end) {
        return std::tuple(end.marshes, -end.hexes, std::abs(table.board().hex(end.cell).x - column), end.cell);
    });
    for (const RearHex& end : ends)
        prompt.offer({.verb = Verb::Retreat, .piece = unit, .cell = end.cell});
    prompt.piece = unit;
}

std::vector<RearHex> retreatEnds(const Table& table, PieceId unit, int hexes) {
    std::vector<RearHex> ends = rearReach(table, unit, hexes);
    const auto isFree = [hexes](const RearHex& end) { return end.rallies || end.hexes == hexes; };
    const int farthest = ends.back().hexes;
    if (std::ranges::any_of(ends, isFree))
        std::erase_if(ends, std::not_fn(isFree));
    else
        std::erase_if(ends, [farthest](const RearHex& end) { return end.hexes < farthest; });
    return ends;
}

struct WalkBack {
    PieceId unit;
    Cell to;

    void run(Game& game) const {
        if (!game.isUnit(unit) || game[unit].at == to)
            return;
        if (!game.rules.hasMarsh && !game.state.hexes.isAnyLaid() && isOpen(game, unit, to))
            return game.move(unit, to);
        const std::vector<Cell> way = wayBack(game, unit, to);
        if (way.empty())
            return;
        const Cell next = *std::find_if(way.begin() + 1, way.end(),
                                        [&](Cell cell) { return cell == to || game.terrain(cell).marsh; });
        game.move(unit, next);
        game.then(marshTest(unit, next), *this);
    }
};

struct PayForShortfall {
    PieceId unit;
    Small hexes;

    void run(Game& game) const {
        if (game.isUnit(unit) && hexes > 0 && game[unit].has(Mark::RoomToRetreat)) {
            game.mark(unit, Mark::Driven);
            return game.say(Tone::Instruction, "retreat.blocked"_rule, "retreat.has-room"_say, Count{hexes},
                            unit);
        }
        if (!game.isUnit(unit) || hexes == 0 || trample(game, unit, hexes))
            return;
        game.report(Event::Kind::RetreatBlocked, Tone::Plain, "retreat.blocked"_rule, "retreat.blocked"_say,
                    Count{hexes}, unit);
        game.loseBlocks(unit, hexes, "retreat.blocked"_rule);
    }
};

struct Retreat {
    PieceId unit;
    Small hexes;
    PieceId checked;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit))
            return false;
        offerEnds(table, unit, retreatEnds(table, unit, hexes), prompt);
        return prompt.choose(table[unit].side,
                             table.event("retreat.path"_rule, "ask.retreat"_say, Count{hexes}, unit));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Retreat)
            return std::nullopt;
        return table.event("retreat.path"_rule, "refuse.retreat"_say, Count{hexes}, unit);
    }
    void take(Game& game, const Answer& answer) const {
        const int covered = game.board().distance(game[unit].at, answer.cell);
        const PieceId leader = covered > 0 ? game.leaderAt(answer.cell) : PieceId();
        const bool rallies = game.helps(leader, unit);
        if (rallies)
            game.say("retreat.leader"_rule, "retreat.to-leader"_say, unit, answer.cell, leader);
        else if (covered > 0)
            game.say("retreat.path"_rule, "retreat.made"_say, unit, answer.cell);
        game.then(WalkBack{unit, answer.cell}, PayForShortfall{unit, rallies ? 0 : hexes - covered},
                  leaderChecks(checked));
    }
};

struct AbandonMachine {
    PieceId unit;

    void run(Game& game) const {
        if (!game.isUnit(unit) || !game.is(unit, groups::warMachines))
            return;
        game.say("combat.evade.machine"_rule, "evade.machine"_say, unit);
        game.lift(unit, Fate::Left);
    }
};

struct EvadeMove {
    PieceId unit;
    PieceId checked;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit))
            return false;
        std::vector<RearHex> ends = rearReach(table, unit, 2);
        const int farthest = ends.back().hexes;
        std::erase_if(ends, [farthest](const RearHex& end) { return end.hexes < farthest && !end.rallies; });
        offerEnds(table, unit, std::move(ends), prompt);
        return farthest > 0 &&
               prompt.choose(table[unit].side, table.event("combat.evade"_rule, "ask.evade-to"_say, unit));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Retreat)
            return std::nullopt;
        return table.event("combat.evade"_rule, "refuse.evade-to"_say, unit);
    }
    void take(Game& game, const Answer& answer) const {
        game.say("combat.evade"_rule, "evade.made"_say, unit, answer.cell);
        game.then(WalkBack{unit, answer.cell}, leaderChecks(checked), AbandonMachine{unit});
    }
};

} // namespace

[[gnu::flatten]] std::vector<RearHex> rearReach(const Table& table, PieceId unit, int most) {
    std::vector<RearHex> reach;
    // There is room for four hexes, the farthest that one flag drives a unit.
    reach.reserve(15);
    reach.push_back({table[unit].at});
    for (int index = 0; index < std::ssize(reach); ++index) {
        const RearHex from = reach[index];
        if (from.hexes == most || from.rallies)
            continue;
        for (const Cell cell : table.rearHexes(from.cell, table[unit].side)) {
            if (!isOpen(table, unit, cell))
                continue;
            const RearHex next{cell, from.hexes + 1, from.marshes + (table.terrain(cell).marsh ? 1 : 0), index,
                               table.helps(table.leaderAt(cell), unit)};
            // Rows are filled from left to right, so a hex that two ways share was the last one added.
            if (reach.back().cell != cell)
                reach.push_back(next);
            else if (next.marshes < reach.back().marshes)
                reach.back() = next;
        }
    }
    return reach;
}

bool hasRearHex(const Table& table, PieceId unit) {
    return std::ranges::any_of(table.rearHexes(table[unit].at, table[unit].side),
                               [&](Cell cell) { return isOpen(table, unit, cell); });
}

std::vector<Cell> wayBack(const Table& table, PieceId unit, Cell to) {
    const std::vector<RearHex> reach = rearReach(table, unit, table.board().distance(table[unit].at, to));
    const auto end = std::ranges::find(reach, to, &RearHex::cell);
    if (end == reach.end())
        return {};
    std::vector<Cell> way{to};
    for (const RearHex* hex = &*end; hex->previous >= 0; hex = &reach[hex->previous])
        way.insert(way.begin(), reach[hex->previous].cell);
    return way;
}

int hexesPerFlag(const Table& table, PieceId unit) {
    return withHouseLines(table, house::Part::Retreat, table.about(unit), table.figures(unit).retreat);
}

bool canRetreat(const Table& table, PieceId unit, int hexes) {
    const RearHex end = retreatEnds(table, unit, hexes).front();
    return end.rallies || end.hexes == hexes;
}

Step retreat(PieceId unit, int hexes, PieceId checked) {
    return Retreat{unit, hexes, checked};
}

void forceBack(Game& game, PieceId unit, int hexes, RuleRef rule) {
    game.report(Event::Kind::Retreat, Tone::Plain, rule, "house.pushed"_say, Count{hexes}, unit);
    game.then(retreat(unit, hexes));
    if (game.is(unit, groups::elephants))
        game.then(rampage(game, unit, other(game[unit].side)));
}

Step evadeMove(PieceId unit, PieceId checked) {
    return EvadeMove{unit, checked};
}

Step walkBack(PieceId unit, Cell to) {
    return WalkBack{unit, to};
}

} // namespace acies::ancients
