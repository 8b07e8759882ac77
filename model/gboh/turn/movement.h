// What ground costs (F-TER, which Simple borrows for S-TEC), and a search for the ways that a unit can go.
#pragma once

#include "model/gboh/game.h"

#include <functional>

namespace acies::gboh {

struct Cost {
    /// A Roman road costs half a movement point.
    int halfPoints = 0;
    int hits = 0;
    bool barred = false;
    /// In Simple, some of it is SPQR's figure.
    bool borrowed = false;
    /// Levels gained.
    int climb = 0;
};
/// For one step onto hexes of the map. A two-hex unit pays the worse of its halves (F-MOV-5). `climbed` is the
/// levels that it has gained in this phase.
Cost costOf(const Table& table, PieceId unit, const Cells& from, const Cells& to, int climbed = 0);
/// Whether a step is made at the rate of a Roman road, along which turning is free.
bool followsRoad(const Table& table, PieceId unit, Cell from, Cell to);
/// Whether swinging about that hex takes a check (F-MOV-6).
bool isWheeling(const Table& table, PieceId phalanx, Cell fixed);
/// The hits that entering those hexes from where it stands costs a unit.
int terrainHits(const Table& table, PieceId unit, const Cells& to);

struct Way {
    /// Where it ends. These hold none if it has left the map.
    Cells at;
    /// The first of the unit's hexes after each step.
    Cells path;
    Cost cost;
    /// Friends that it has passed through.
    Pieces passed;
    /// It may not go on.
    bool stopped = false;
    /// It could go on.
    bool continues = false;
};
/// Every way of at least one step, with the cheapest in hits for each end and length. `allows` sees each next
/// step with its ground paid for, and may add to it.
std::vector<Way> waysOf(const Table& table, PieceId unit,
                        const std::function<bool(const Way& from, Direction, Way& next)>& allows);
/// One for each end, with the fewest hits first.
std::vector<Way> distinct(std::vector<Way> ways);
/// There must be one.
const Way& wayTo(const std::vector<Way>& ways, Cell end);
/// The units in those hexes, but for its own stack.
Pieces othersAt(const Table& table, PieceId unit, const Cells& cells);

} // namespace acies::gboh
