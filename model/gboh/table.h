// The battle as it lies on the map, for reading.
#pragma once

#include "model/gboh/charts/charts.h"
#include "model/gboh/pieces/counters.h"
#include "model/gboh/pieces/order_of_battle.h"
#include "model/gboh/pieces/state.h"
#include "model/gboh/special/rule_kinds.h"
#include "model/house/book.h"
#include "model/scenario/scenario.h"

namespace acies::gboh {

/// A scenario compiled for play.
struct Rules {
    /// The scenario must be free of errors.
    Rules(Scenario source, const Charts& charts, bool strict = false);

    Scenario scenario;
    Board board;
    bool simple;
    OrderOfBattle armies;
    Unconfirmed unconfirmed;
    BookRules book;
    /// Whether cavalry pursues, and whether units recover hits (F-PUR-4, S-RES-8).
    bool pursuit;
    bool recovery;
    /// The bearing of a rampage on a 1, as an index into compassIds (F-EL-3).
    int rampageCompass;
    /// The rout points at which each army withdraws, if it ever does.
    std::array<std::optional<int>, 2> withdrawsAt;
    std::vector<std::string> ids;
    house::Book house;
    /// Each one's index among the scenario's rules, and what a saved battle calls it.
    std::vector<std::pair<int, std::string>> houseRules;
    /// Their parts that name nothing or can never happen.
    Problems problems;
    State start;
};

class Table {
public:
    Table(const Rules& itsRules, const State& itsState) : rules(itsRules), state(itsState) {}

    const Rules& rules;
    const State& state;

    const Board& board() const { return rules.board; }
    const Charts& charts() const { return state.charts; }
    /// What the scenario states, or else the owner's answer, or else our guess.
    int figure(Point point) const;
    bool plays(Point point) const { return figure(point) != 0; }
    /// The owner has answered, and that is how this battle is played.
    bool isConfirmed(Point point) const {
        return charts().answer(rules.unconfirmed.cells[indexOf(point)]) == figure(point);
    }
    /// The event, marked unless the point that it rests on is confirmed.
    Event recalled(Point point, const Event& event) const {
        return isConfirmed(point) ? event : event.as(Tone::Caveat).as(Event::Kind::Unconfirmed);
    }
    int pieceCount() const { return static_cast<int>(state.pieces.size()); }
    const Shock& shock() const { return state.shock; }
    const PieceState& operator[](PieceId piece) const { return state.pieces[piece.index()]; }
    const Counter& counter(PieceId piece) const { return state.counters[piece.index()]; }
    const char* typeOf(PieceId piece) const { return typeIds[indexOf(counter(piece).type)]; }
    bool is(PieceId piece, UnitTypes types) const { return types.has(counter(piece).type); }
    bool onMap(PieceId piece) const { return piece && (*this)[piece].at; }
    bool isLeader(PieceId piece) const { return onMap(piece) && is(piece, {UnitType::Leader}); }
    /// F-EL-7: a leader's elephant that shares its hex with a unit counts only as part of its rider.
    bool isTuckedAway(PieceId piece) const { return counter(piece).isMount && sharesItsHex(piece); }
    bool isUnit(PieceId piece) const {
        return onMap(piece) && !is(piece, {UnitType::Leader}) && !isTuckedAway(piece);
    }
    /// A leader's elephant that is on the map, or an elephant's rider; else none.
    PieceId mountOf(PieceId leader) const;
    PieceId riderOf(PieceId elephant) const;
    /// The type whose row of a chart it reads: a scorpion defends as light infantry (F-ART-1).
    const char* chartTypeOf(PieceId piece) const { return is(piece, {UnitType::SC}) ? "LI" : typeOf(piece); }
    /// One of two phalanxes in the same hexes (F-DD).
    bool isDoubleDepth(PieceId unit) const {
        return isUnit(unit) && (*this)[unit].second && stackOf(unit).size() > 1;
    }
    /// F-ENG: a unit with the mark, or a leader who is with one.
    bool isEngaged(PieceId piece) const;
    /// A unit on the map that has not routed.
    bool stands(PieceId piece) const { return isUnit(piece) && !(*this)[piece].has(Mark::Routed); }
    Edge edge(PieceId piece) const { return rules.scenario.armies[(*this)[piece].side.index()].edge; }
    /// A leader's rating, less his wounds (F-LDR-1).
    int rating(PieceId leader, Rating which) const {
        return std::max(0, counter(leader)[which] - (*this)[leader].hits);
    }
    /// As it is now: 1 if routed (F-ROUT-4), and 2 less on its reduced side (S-RES-6).
    int tq(PieceId unit) const;
    /// Its hits have reached its TQ, and that routs it.
    bool isBroken(PieceId unit) const {
        return isUnit(unit) && (*this)[unit].hits >= tq(unit) && (!rules.simple || plays(Point::HitsRout));
    }
    bool tracksAmmunition() const { return !rules.simple || plays(Point::Ammunition); }
    bool hasMissiles(PieceId unit) const;
    /// Light infantry with bows, which may not both move and fire (F-MIS-1).
    bool isLightArchers(PieceId unit) const {
        return is(unit, {UnitType::LI}) && counter(unit).missile == Missile::Bow;
    }
    /// Its MA, which for SPQR's phalanx is one more at a stretch.
    int pace(PieceId unit) const {
        return counter(unit).ma + (!rules.simple && is(unit, {UnitType::PH}) && !isDoubleDepth(unit) ? 1 : 0);
    }
    /// SK or velites.
    bool skirmishes(PieceId unit) const { return is(unit, {UnitType::SK}) || counter(unit).unitClass == "VE"; }
    bool isLegionFoot(PieceId unit) const {
        return is(unit, {UnitType::LG}) || counter(unit).unitClass == "TR";
    }
    /// B-1: the classes Van and Main are those of the Barbarian module's legions.
    bool isOfModule(PieceId unit) const {
        return is(unit, {UnitType::LG}) &&
               (counter(unit).unitClass == "Van" || counter(unit).unitClass == "Main");
    }
    /// It turns, extends and withdraws as Roman foot does.
    bool isDrilled(PieceId unit) const {
        return isLegionFoot(unit) && (rules.unconfirmed.legionDrill || !isOfModule(unit));
    }
    /// F-STK, S-MOV-4
    bool mayStack(PieceId unit, PieceId another) const;
    bool passesFreely(PieceId mover, PieceId passed) const;
    /// F-EL-7: a leader's elephant is in no friend's way, unless that is cavalry.
    bool makesWayFor(PieceId unit, PieceId mover) const {
        return counter(unit).isMount && stands(unit) && (*this)[unit].side == (*this)[mover].side &&
               !is(mover, cavalry) && !counter(mover).isMount && (!is(mover, {UnitType::EL}) || stands(mover));
    }

    const Sequence& sequence() const { return state.sequence; }
    const Progress& progress(PieceId piece) const { return state.progress[piece.index()]; }
    bool did(PieceId piece, Deed deed) const { return progress(piece).deeds.has(deed); }
    LeaderTraits traitsOf(PieceId leader) const;
    /// None if he is not on the map.
    PieceId overallCommander(Side side) const;

    /// Those on the map that are not tucked away, in the order of the file.
    Pieces pieces() const;
    /// The top unit first.
    Pieces unitsAt(Cell cell) const;
    /// None for an empty hex.
    PieceId topAt(Cell cell) const;
    Pieces stackOf(PieceId unit) const { return unitsAt((*this)[unit].at); }
    Pieces leadersWith(const Pieces& units) const;
    Cells cellsOf(PieceId piece) const;
    int distance(PieceId piece, Cell cell) const;
    int distance(PieceId piece, PieceId another) const;

    const Site& site(Cell cell) const { return state.sites[cell.index()]; }
    Terrain terrain(Cell cell) const { return site(cell).terrain; }
    bool crossesStream(Cell from, Cell to) const;
    int level(Cell cell) const { return site(cell).level; }
    bool isPassable(Cell cell) const {
        return terrain(cell) != Terrain::Village && terrain(cell) != Terrain::River;
    }
    bool isRough(Cell cell) const { return isPassable(cell) && terrain(cell) != Terrain::Clear; }
    Cell next(Cell cell, Direction way) const { return board().neighbours(cell)[indexOf(way)]; }

    /// The ways in which it could step if it faced so: two, or in column one.
    std::vector<Direction> frontsOf(PieceId unit, int facing) const;
    /// A unit's front, flank or rear hexes (G-FACE-2, G-FACE-3).
    Cells cellsTo(PieceId unit, Aspect aspect) const;
    /// Whether `another` stands in a hex of that aspect of the unit.
    bool hasTo(PieceId unit, Aspect aspect, PieceId another) const;
    /// Which aspect of the defender the attacker touches; the defender's better one if it touches two.
    std::optional<Aspect> aspectOf(PieceId defender, PieceId attacker) const;
    /// Enemy units in its front hexes, the top ones first.
    Pieces enemiesFacing(PieceId unit) const;
    /// F-ZOC-1, S-MOV-2
    bool controls(PieceId unit, Cell cell) const;
    bool isControlledBy(Side side, Cell cell) const;
    bool inEnemyZone(PieceId unit) const;
    /// The first enemy unit in an adjacent hex.
    PieceId enemyBeside(PieceId unit) const;

    /// What house rules are asked about: a piece, and any that it is up against.
    house::Scope about(PieceId piece, PieceId target = {}) const {
        return {.side = (*this)[piece].side,
                .piece = piece,
                .opponent = target,
                .hex = (*this)[target ? target : piece].at,
                .from = target ? (*this)[piece].at : Cell(),
                .actor = piece};
    }
    Refusal forbids(house::Act act, PieceId piece, PieceId target = {}) const;

    template <class... Arguments>
    Event event(RuleRef rule, Key key, const Arguments&... arguments) const {
        return {rule, key, {argument(arguments)...}};
    }

private:
    bool sharesItsHex(PieceId mount) const;

    template <class Value>
    static Event::Argument argument(const Value& value) {
        return value;
    }
    Event::Argument argument(PieceId piece) const { return PieceAt{piece, (*this)[piece].at, typeOf(piece)}; }
    static Event::Argument argument(Rating rating) { return Term{"rating", ratingIds[indexOf(rating)]}; }
    static Event::Argument argument(Terrain terrain) { return Term{"terrain", terrainIds[indexOf(terrain)]}; }
    static Event::Argument argument(Aspect aspect) { return Term{"aspect", aspectIds[indexOf(aspect)]}; }
};

} // namespace acies::gboh
