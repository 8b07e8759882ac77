#include "model/gboh/game.h"

namespace acies::gboh {

void Game::hit(PieceId unit, int hits, RuleId rule) {
    if (hits <= 0)
        return;
    change(unit).hits += hits;
    say(rule, "gboh.hits"_say, Count{hits}, unit, (*this)[unit].hits, tq(unit));
}

void Game::share(const Pieces& units, int hits, RuleId rule) {
    const int count = static_cast<int>(units.size());
    for (int index = 0; index < count; ++index)
        hit(units[index], hits / count + (index < hits % count ? 1 : 0), rule);
}

void Game::move(const Pieces& units, const Cells& to) {
    const Cell from = (*this)[units.front()].at;
    for (const PieceId leader : leadersWith(units))
        change(leader).at = (*this)[leader].at == from ? to.front() : to.back();
    for (const PieceId unit : units) {
        change(unit).at = to.front();
        change(unit).second = to.size() > 1 ? to.back() : Cell();
    }
    for (const PieceId leader : pieces()) {
        if ((*this)[leader].side == (*this)[units.front()].side || !holds(to, (*this)[leader].at))
            continue;
        say(rules.simple ? "S-LDR-1"_rule : "F-LDR-2"_rule,
            rules.simple ? "gboh.overrun-unknown"_say : "gboh.overrun"_say, leader);
        if (!rules.simple)
            eliminate(leader, "F-LDR-2"_rule);
    }
}

void Game::eliminate(PieceId piece, RuleId rule) {
    const Counter& lost = counter(piece);
    const int points = lost.type == UnitType::Leader             ? 5 * lost.initiative
                       : is(piece, {UnitType::SK, UnitType::EL}) ? 2
                       : lost.type == UnitType::PH               ? 2 * lost.tq
                                                                 : lost.tq;
    const Side side = (*this)[piece].side;
    now.routPoints[side.index()] += points;
    say(rule, "gboh.eliminated"_say, piece);
    say(rules.simple ? "S-VIC-2"_rule : "F-VIC"_rule,
        rules.simple ? "gboh.rout-points-borrowed"_say : "gboh.rout-points"_say, Count{points}, side,
        state.routPoints[side.index()]);
    change(piece) = {.side = side};
}

bool askForDie(Prompt& prompt, PieceId piece, const char* purpose, const Event& question) {
    prompt.piece = piece;
    return prompt.roll(1, purpose, question);
}

Cells shifted(const Table& table, const Cells& cells, Direction way) {
    Cells moved;
    for (const Cell cell : cells)
        moved.push_back(table.next(cell, way));
    return moved;
}

} // namespace acies::gboh
