#include "model/gboh/turn/march.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/between_actions.h"
#include "model/gboh/turn/reach.h"

namespace acies::gboh {
namespace {

using enum UnitType;

bool hasStretched(const Table& table, PieceId unit, int spent) {
    return !table.rules.simple && table.is(unit, {PH}) && !table[unit].has(Mark::Column) &&
           !table.isDoubleDepth(unit) && spent > 2 * table.counter(unit).ma;
}

/// A phalanx's check for its fifth point, or for wheeling.
struct PhalanxCheck {
    PieceId unit;
    bool wheels = false;

    RuleId rule() const { return wheels ? "F-MOV-6"_rule : "F-MOV-4"_rule; }
    bool ask(const Table& table, Prompt& prompt) const {
        return table.stands(unit) &&
               askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event(rule(), wheels ? "gboh.ask.wheel"_say : "gboh.ask.stretch"_say, unit,
                                     table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const int excess = spqr::excess(game, unit, game.rolled(answer));
        if (excess == 0 && !wheels)
            game.say(rule(), "gboh.passes"_say, unit, game.rolled(answer));
        game.hit(unit, wheels ? std::max(1, excess) : std::min(1, excess), rule());
    }
};

/// F-SHK step 1, S-DRM-5
bool hasCharged(const Table& table, PieceId unit, bool joinedStack) {
    const Progress& progress = table.progress(unit);
    if (joinedStack || (table.rules.simple && progress.deeds.has(Deed::BeganInZone)))
        return false;
    return progress.deeds.has(Deed::Stepped) &&
           std::ranges::any_of(table.enemiesFacing(unit), [&](PieceId enemy) {
               return table.rules.simple ||
                      (table.distance(enemy, progress.origin) > 1 &&
                       (!progress.originSecond || table.distance(enemy, progress.originSecond) > 1));
           });
}

struct MarchOn {
    Small index;
    Small strides;

    static void record(Game& game, const Leg& leg, const Stride& stride, const Cells& from) {
        const bool hasStepped = stride.to != from;
        const bool joinedStack = game.unitsAt(stride.to.front()).size() > leg.movers.size();
        // F-DD-1: both phalanxes have finished moving.
        if (const PieceId top = game.topAt(stride.to.front());
            joinedStack && stride.to.size() == 2 && game.isUnit(leg.movers.front())) {
            game.note(top, Deed::Moved);
            game.note(top, Deed::Moving, false);
            game.say("F-DD-1"_rule, "gboh.double-depth"_say, leg.movers.front(), top);
        }
        for (const PieceId rider : leg.riders)
            game.note(rider, Deed::Moved, hasStepped || game.did(rider, Deed::Moved));
        for (const PieceId mover : leg.movers) {
            Progress& progress = game.progressOf(mover);
            progress.spent = stride.spent;
            progress.climbed = stride.climbed;
            if (hasStepped) {
                progress.last = stride.via.empty() ? from.front() : stride.via.back();
                progress.deeds.set(Deed::Stepped);
            } else if (!game.rules.simple && !progress.deeds.has(Deed::Stepped) && game.inEnemyZone(mover)) {
                progress.deeds.set(Deed::Turned);
            }
            if (game.isUnit(mover) && game.state.march.kind == March::Kind::Move)
                game.change(mover).moved = hasCharged(game, mover, joinedStack);
        }
    }

    void run(Game& game) const {
        Leg& leg = game.now.march.legs[index];
        if (strides <= 0)
            return;
        if (!canGoOn(game, leg))
            return leg.strides.clear();
        const PieceId unit = leg.movers.front();
        const Cells from = leg.at;
        const bool hadStretched = hasStretched(game, unit, game.progress(unit).spent);
        const Stride stride = shiftCounters(game.now, leg);
        if (game.state.march.kind != March::Kind::Advance)
            record(game, leg, stride, from);
        if (!game.isUnit(unit))
            return game.then({MarchOn{index, strides - 1}});
        game.overrun(game[unit].side, stride.to);
        const RuleId rule = game.rules.simple ? "S-MOV-1"_rule : "F-MOV-1"_rule;
        if (stride.borrowed && stride.hits[0] > 0)
            game.say(Tone::Caveat, "S-TEC"_rule, "gboh.terrain-borrowed"_say);
        if (stride.to != from)
            spqr::tellOfShying(game, unit);
        spqr::startleHorses(game, unit, from);
        std::vector<Step> steps;
        if (stride.wheels)
            steps.emplace_back(PhalanxCheck{unit, true});
        if (!hadStretched && hasStretched(game, unit, stride.spent) && !game.did(unit, Deed::HasMoved))
            steps.emplace_back(PhalanxCheck{unit});
        for (std::size_t member = 0; member < leg.movers.size(); ++member) {
            game.hit(leg.movers[member], stride.hits[member], rule);
            if (game.state.march.kind != March::Kind::Dart)
                steps.push_back(routIfBroken(game, leg.movers[member]));
        }
        for (const PieceId passed : stride.jostled) {
            if (!game.isUnit(passed))
                continue;
            game.hit(passed, 1, game.rules.simple ? rule : "F-STK"_rule);
            steps.push_back(routIfBroken(game, passed));
        }
        if (!game.rules.simple && stride.to != from)
            std::ranges::copy(spqr::leaderEvasionsFrom(game, game[unit].side, stride.to, 1),
                              std::back_inserter(steps));
        steps.push_back(spqr::startledHorses());
        steps.emplace_back(MarchOn{index, strides - 1});
        game.then(steps);
    }
};

void endMove(Game& game, PieceId piece) {
    game.note(piece, Deed::Moving, false);
    if (game.rules.simple || !game.stands(piece))
        return;
    if (game.did(piece, Deed::HasMoved) && !game.is(piece, {SK}) && !game.counter(piece).isMount) {
        const bool stretched = hasStretched(game, piece, game.progress(piece).spent);
        game.say(stretched ? "F-MOV-4"_rule : "F-MOV-2"_rule, "gboh.moved-again"_say, piece);
        game.hit(piece, stretched ? 2 : 1, "F-MOV-2"_rule);
        game.then({routIfBroken(game, piece)});
    }
    game.note(piece, Deed::HasMoved);
}

struct EndSpent {
    static bool isSpent(const Table& table, PieceId piece) {
        const bool isStopped = table.did(piece, Deed::Stepped) && table.inEnemyZone(piece) &&
                               (!table.rules.simple || table.plays(Point::ZonesStop));
        const bool turnsFreely = table.isUnit(piece) && turnCostOf(table, piece, 1) == 0;
        return !table.onMap(piece) || table[piece].has(Mark::Routed) || isStopped ||
               (table.progress(piece).spent >= allowanceOf(table, piece) && !turnsFreely) ||
               (table.isUnit(piece) && !table.did(table.stackOf(piece).front(), Deed::Moving));
    }
    static void run(Game& game) {
        for (int index = 0; index < game.pieceCount(); ++index)
            if (const PieceId piece(index); game.did(piece, Deed::Moving) && isSpent(game, piece))
                endMove(game, piece);
    }
};

} // namespace

Pieces ridersWith(const Table& table, const Pieces& movers) {
    Pieces riders = table.isUnit(movers.front()) ? table.leadersWith(movers) : Pieces();
    std::erase_if(riders, [&](PieceId leader) {
        if (table.counter(leader).rank == Rank::ElephantLeader)
            return false;
        const bool hasMoved = table.did(leader, Deed::Moved) && !table.did(movers.front(), Deed::Stepped);
        return table.did(leader, Deed::Stays) || hasMoved || table.progress(leader).spent > 0 ||
               (!table.rules.simple && leader != table.sequence().activation.leader);
    });
    return riders;
}

Leg legOf(const Table& table, const Pieces& movers, std::vector<Stride> strides) {
    return {movers, ridersWith(table, movers), table.cellsOf(movers.front()), std::move(strides)};
}

bool canGoOn(const Table& table, const Leg& leg) {
    const PieceId unit = leg.movers.front();
    // F-HD: all the shots are simultaneous, so a dart routs only once it has thrown.
    const bool darts = table.state.march.kind == March::Kind::Dart;
    const auto isThere = [&](PieceId mover) {
        return table.cellsOf(mover) == leg.at && !table[mover].has(Mark::Routed) &&
               (darts || !table.isBroken(mover));
    };
    if (leg.strides.empty() || !std::ranges::all_of(leg.movers, isThere))
        return false;
    const bool zonesStop = !darts && (!table.rules.simple || table.plays(Point::ZonesStop));
    if (leg.hasSetOut && zonesStop && table.inEnemyZone(unit))
        return false;
    const Stride& next = leg.strides.front();
    return std::ranges::all_of(next.to, [&](Cell cell) {
        Pieces there = table.unitsAt(cell);
        std::erase_if(there, [&](PieceId one) {
            return holds(leg.movers, one) || (table.isUnit(unit) && table.makesWayFor(one, unit));
        });
        if (there.empty() || table[there.front()].side != table[unit].side)
            return there.empty() && table.isPassable(cell);
        return !table.isUnit(unit) ||
               (there.size() == 1 && leg.movers.size() == 1 && table.mayStack(unit, there.front()) &&
                table[there.front()].facing == next.facing && table.cellsOf(there.front()) == next.to);
    });
}

Stride shiftCounters(State& state, Leg& leg) {
    Stride stride = leg.strides.front();
    leg.strides.erase(leg.strides.begin());
    for (const PieceId rider : leg.riders)
        if (Cell& at = state.pieces[rider.index()].at; holds(leg.at, at))
            at = at == leg.at.front() ? stride.to.front() : stride.to.back();
    const bool isUnit = state.counters[leg.movers.front().index()].type != Leader;
    for (int index = 0; isUnit && index < std::ssize(state.pieces); ++index) {
        // F-STK-1: a newcomer goes underneath.
        if (PieceState& piece = state.pieces[index];
            piece.at == stride.to.front() && !holds(leg.movers, PieceId(index)) &&
            state.counters[index].type != Leader && !state.counters[index].isMount) {
            piece.layer = 0;
            state.pieces[leg.movers.front().index()].layer = 1;
        }
    }
    for (const PieceId mover : leg.movers) {
        PieceState& piece = state.pieces[mover.index()];
        piece.at = stride.to.front();
        piece.second = stride.to.size() > 1 ? stride.to.back() : Cell();
        piece.facing = stride.facing;
    }
    leg.hasSetOut = leg.hasSetOut || stride.to != leg.at;
    leg.at = stride.to;
    return stride;
}

Step marchOn(int leg, int strides) {
    return MarchOn{leg, strides};
}

std::vector<Step> marchToTheEnd(const Table& table) {
    std::vector<Step> steps;
    const std::vector<Leg>& legs = table.state.march.legs;
    steps.reserve(legs.size());
    for (int index = 0; index < std::ssize(legs); ++index)
        steps.push_back(marchOn(index, static_cast<int>(legs[index].strides.size())));
    return steps;
}

void endMoves(Game& game, const Pieces& except) {
    for (int index = 0; index < game.pieceCount(); ++index)
        if (const PieceId piece(index); game.did(piece, Deed::Moving) && !holds(except, piece))
            endMove(game, piece);
}

Step endSpentMoves() {
    return EndSpent{};
}

} // namespace acies::gboh
