#include "model/gboh/game.h"
#include "model/gboh/special/house_world.h"
#include "model/gboh/spqr/leader_elephant.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/between_actions.h"

namespace acies::gboh {

void Game::finish(Side winner, RuleRef rule) {
    forgetAction(*this);
    now.over = true;
    now.winner = winner;
    if (winner)
        say(Tone::Result, rule, "result.won"_say, winner);
    else
        say(Tone::Result, rule, "result.drawn"_say);
}

void Game::hit(PieceId unit, int hits, RuleRef rule) {
    if (hits <= 0)
        return;
    change(unit).hits += hits;
    report(Event::Kind::Damage, Tone::Hit, rule, "gboh.hits"_say, Count{hits}, unit, (*this)[unit].hits,
           tq(unit));
    announce(house::When::Hit, about(unit));
}

void Game::share(const Pieces& units, int hits, RuleId rule) {
    const int count = static_cast<int>(units.size());
    for (int index = 0; index < count; ++index)
        hit(units[index], hits / count + (index < hits % count ? 1 : 0), rule);
}

void Game::move(const Pieces& units, const Cells& to) {
    shift(units, to);
    overrun((*this)[units.front()].side, to);
}

void Game::shift(const Pieces& units, const Cells& to) {
    const Cell from = (*this)[units.front()].at;
    const Cells left = cellsOf(units.front());
    for (const PieceId leader : leadersWith(units))
        change(leader).at = (*this)[leader].at == from ? to.front() : to.back();
    for (const PieceId unit : units) {
        change(unit).at = to.front();
        change(unit).second = to.size() > 1 ? to.back() : Cell();
        house::Scope entry = about(unit);
        entry.from = from;
        if (from == to.front())
            continue;
        spqr::tellOfShying(*this, unit);
        announce(house::When::HexEntered, entry);
    }
    spqr::startleHorses(*this, units.front(), left);
}

void Game::putOnTop(PieceId unit) {
    for (const PieceId member : stackOf(unit))
        change(member).layer = member == unit ? 0 : 1;
}

void Game::overrun(Side side, const Cells& cells) {
    // An elephant is caught so only when the unit that it stands with changes sides.
    for (const auto& [elephant, rider] : rules.armies.mounts)
        if ((*this)[elephant].side != side && holds(cells, (*this)[elephant].at))
            lift(elephant);
    for (const PieceId leader : pieces()) {
        if ((*this)[leader].side == side || !holds(cells, (*this)[leader].at) || !isLeader(leader))
            continue;
        say(rules.simple ? Tone::Caveat : Tone::Loss, rules.simple ? "S-LDR-1"_rule : "F-LDR-2"_rule,
            rules.simple ? "gboh.overrun-unknown"_say : "gboh.overrun"_say, leader);
        if (!rules.simple)
            eliminate(leader, "F-LDR-2"_rule);
    }
}

void Game::lift(PieceId piece) {
    change(piece).at = change(piece).second = {};
    change(piece).setMoved(false);
}

void Game::eliminate(PieceId piece, RuleRef rule) {
    const Counter& lost = counter(piece);
    // An elephant leader is a marker, which may be placed again.
    if (lost.rank == Rank::ElephantLeader)
        return lift(piece);
    if (!rules.simple) {
        then(spqr::successionAfter(*this, piece));
        then(spqr::afterLossOfMountOrRider(*this, piece));
    }
    const char* row =
        is(piece, {UnitType::Leader, UnitType::PH, UnitType::SK, UnitType::EL}) ? typeOf(piece) : "other";
    const auto times = charts().number("simple-rout-points", row, "times-rating");
    const auto plus = charts().number("simple-rout-points", row, "plus");
    const bool isOwners = rules.simple && (times || plus);
    int points = !isOwners ? lost.routPoints()
                           : times.value_or(0) * (lost.type == UnitType::Leader ? lost.initiative : lost.tq) +
                                 plus.value_or(0);
    RuleRef pointsRule = rules.simple ? "S-VIC-2"_rule : "F-VIC"_rule;
    house::eachChange(HouseWorld(*this), house::Part::Worth, about(piece), [&](const house::Change& change) {
        points = std::clamp(change(points), 0, house::mostCount);
        pointsRule = change.effect.rule;
    });
    announce(house::When::Loss, about(piece));
    const Side side = (*this)[piece].side;
    now.routPoints[side.index()] = std::min(state.routPoints[side.index()] + points, house::mostCount);
    report(Event::Kind::Elimination, Tone::Loss, rule, "gboh.eliminated"_say, piece);
    const bool borrowed = rules.simple && !isOwners && pointsRule.setting < 0;
    say(borrowed ? Tone::Caveat : Tone::Result, pointsRule,
        borrowed ? "gboh.rout-points-borrowed"_say : "gboh.rout-points"_say, Count{points}, side,
        state.routPoints[side.index()]);
    change(piece) = {.side = side, .facing = (*this)[piece].facing, .marks = {Mark::Lost}};
}

bool askForDie(const Table& table, Prompt& prompt, PieceId piece, Purpose purpose, const Event& question) {
    prompt.piece = piece;
    return prompt.roll(table[piece].side, 1, purpose, question);
}

Cells shifted(const Table& table, const Cells& cells, Direction way) {
    Cells moved;
    for (const Cell cell : cells)
        moved.push_back(table.next(cell, way));
    return moved;
}

int facingAlong(const Table& table, const Cells& cells, int present) {
    for (const int facing : {(present + 1) % 6, (present + 5) % 6})
        for (const Direction side : sidesOf(facing, Aspect::Flank))
            if (table.next(cells.front(), side) == cells.back())
                return facing;
    return present;
}

} // namespace acies::gboh
