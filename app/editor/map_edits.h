// What the editor's tools do to a map.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::editor {

/// "clear" removes all terrain. A hill, a stream or a kind of road joins whatever is there.
void paintGround(Scenario& scenario, Hex hex, const std::string& kind);
/// Turns a rampart's protected sides, or the sides that a stream follows, by one.
void turnGround(Scenario& scenario, Hex hex);

/// An unbroken line of the board's hexes, with both ends.
std::vector<Hex> lineOf(const Board& board, Hex from, Hex to);
/// The hexes joined to that one which have its terrain and level.
std::vector<Hex> regionOf(const Board& board, const Map& map, Hex start);
/// The board's hexes in the rectangle that has these two at its corners.
std::vector<Hex> boxOf(const Board& board, Hex one, Hex another);

/// The hex of the same name on the other board, shifted. It may lie off that board.
std::optional<Hex> carried(Hex hex, const Board& before, const Board& after, Hex by);
/// The shift that lays the old map against a corner, a side or the middle of the new: each of `across` and `up`
/// is 0, 1 or 2.
Hex shiftToAnchor(const Board& before, const Board& after, int across, int up);
/// Ground that falls off is dropped, and pieces lose their hex.
void reshape(Scenario& scenario, const BoardShape& shape, Hex by = {});

} // namespace acies::editor
