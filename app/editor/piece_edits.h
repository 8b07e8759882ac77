// What the editor's tools do to pieces.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::editor {

/// Pieces by the index that Scenario::piece() takes, in rising order.
using Selection = std::vector<int>;

/// A piece with the index of its army.
struct Clipping {
    int army = 0;
    Piece piece;
};
using Clippings = std::vector<Clipping>;

int pieceCount(const Scenario& scenario);
int armyOf(const Scenario& scenario, int piece);
/// Within each army, units come before leaders.
Selection piecesAt(const Scenario& scenario, Hex hex);
/// With the leaders who stand with its units.
Selection withLeaders(const Scenario& scenario, Selection selection);
/// A two-hex unit covers the next hex across its facing too.
void stand(Piece& piece, const Army& army, std::optional<Hex> hex);

/// An empty type places a leader. A block unit is replaced, but never a counter, whose ratings would be lost.
/// False if there is no room.
bool place(Scenario& scenario, Hex hex, int army, const std::string& type, const std::string& leaderName);
void removePieces(Scenario& scenario, const Selection& selection);

Clippings copyOf(const Scenario& scenario, const Selection& selection);
void shift(Clippings& clippings, Hex from, Hex to);
/// Left to right about the middle of the board; or, if `opposite`, half a turn and into the other army.
void mirror(Clippings& clippings, const Scenario& scenario, bool opposite);
/// As new pieces, with ids and leaders' names of their own. Gives where they are, or nothing if one has no
/// room.
std::optional<Selection> paste(Scenario& scenario, Clippings clippings);
/// Puts the selected pieces' changed copies in their places. False, with no change, if one has no room.
bool replace(Scenario& scenario, const Selection& selection, const Clippings& clippings);

} // namespace acies::editor
