// What the editor's tools do to a scenario.
#pragma once

#include "model/scenario/scenario.h"

namespace acies::editor {

/// The unit or the leader in a hex.
struct Spot {
    Hex hex;
    bool leader = false;

    bool operator==(const Spot&) const = default;
};

Piece* pieceAt(Scenario& scenario, Spot spot);
/// The index of the army that has a piece there.
std::optional<int> armyAt(const Scenario& scenario, Hex hex);

/// "clear" removes all terrain. A hill, a stream or a kind of road joins whatever is there.
void paintGround(Scenario& scenario, Hex hex, const std::string& kind);
/// Turns a rampart's protected sides by one.
void turnRampart(Scenario& scenario, Hex hex);
void turnStream(Scenario& scenario, Hex hex);

/// An empty type places a leader. A piece of the same sort is replaced; false if the other army is in the way.
bool place(Scenario& scenario, Spot spot, int army, const std::string& type, const std::string& leaderName);
/// A unit takes its leader along. False if there is no room.
bool movePiece(Scenario& scenario, Spot from, Hex to);
void removePiece(Scenario& scenario, Spot spot);
/// Also in the special rules that name him.
void renameLeader(Scenario& scenario, Piece& leader, const std::string& name);

} // namespace acies::editor
