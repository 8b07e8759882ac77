// The battle as it lies on the map, for reading.
#pragma once

#include "model/gboh/charts.h"
#include "model/gboh/counters.h"
#include "model/gboh/state.h"
#include "model/scenario/scenario.h"

namespace acies::gboh {

/// A scenario compiled for play.
struct Rules {
    /// The scenario must be free of errors.
    Rules(Scenario source, Charts itsCharts);

    Scenario scenario;
    Charts charts;
    Board board;
    bool simple;
    std::vector<Counter> counters;
    State start;
};

using Cells = std::vector<Cell>;

class Table {
public:
    Table(const Rules& itsRules, const State& itsState) : rules(itsRules), state(itsState) {}

    const Rules& rules;
    const State& state;

    const Board& board() const { return rules.board; }
    const Shock& shock() const { return state.shock; }
    const PieceState& operator[](PieceId piece) const { return state.pieces[piece.index()]; }
    const Counter& counter(PieceId piece) const { return rules.counters[piece.index()]; }
    const char* typeOf(PieceId piece) const { return typeIds[indexOf(counter(piece).type)]; }
    bool is(PieceId piece, UnitTypes types) const { return types.has(counter(piece).type); }
    bool isUnit(PieceId piece) const { return piece && (*this)[piece].at && !is(piece, {UnitType::Leader}); }
    /// A unit on the map that has not routed.
    bool stands(PieceId piece) const { return isUnit(piece) && !(*this)[piece].has(Mark::Routed); }
    Edge edge(PieceId piece) const { return rules.scenario.armies[(*this)[piece].side.index()].edge; }
    /// As it is now: 1 if routed (F-ROUT-4), and 2 less on its reduced side (S-RES-6).
    int tq(PieceId unit) const;
    bool hasMissiles(PieceId unit) const;

    /// Those on the map, in the order of the file.
    Pieces pieces() const;
    /// The top unit first.
    Pieces unitsAt(Cell cell) const;
    Pieces stackOf(PieceId unit) const { return unitsAt((*this)[unit].at); }
    Pieces leadersWith(const Pieces& units) const;
    Cells cellsOf(PieceId piece) const;
    int distance(PieceId piece, Cell cell) const;
    int distance(PieceId piece, PieceId another) const;

    Terrain terrain(Cell cell) const;
    int level(Cell cell) const { return rules.scenario.map.at(board().hex(cell)).level; }
    bool isPassable(Cell cell) const {
        return terrain(cell) != Terrain::Village && terrain(cell) != Terrain::River;
    }
    Cell next(Cell cell, Direction way) const { return board().neighbours(cell)[indexOf(way)]; }

    /// A unit's front, flank or rear hexes (G-FACE-2, G-FACE-3).
    Cells cellsTo(PieceId unit, Aspect aspect) const;
    /// Whether `another` stands in a hex of that aspect of the unit.
    bool hasTo(PieceId unit, Aspect aspect, PieceId another) const;
    /// Which aspect of the defender the attacker touches; the defender's better one if it touches two.
    std::optional<Aspect> aspectOf(PieceId defender, PieceId attacker) const;
    /// F-ZOC-1, S-MOV-2
    bool controls(PieceId unit, Cell cell) const;
    bool isControlledBy(Side side, Cell cell) const;
    bool inEnemyZone(PieceId unit) const;

    template <class... Arguments>
    Event event(RuleId rule, Key key, const Arguments&... arguments) const {
        return {rule, key, {argument(arguments)...}};
    }

private:
    template <class Value>
    static Event::Argument argument(const Value& value) {
        return value;
    }
    Event::Argument argument(PieceId piece) const { return PieceAt{piece, (*this)[piece].at, typeOf(piece)}; }
    static Event::Argument argument(Aspect aspect) { return Term{"aspect", aspectIds[indexOf(aspect)]}; }
};

template <class List, class Value>
bool holds(const List& list, const Value& value) {
    return std::ranges::find(list, value) != list.end();
}

} // namespace acies::gboh
