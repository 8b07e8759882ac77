// Where a piece can go with what is left of its move (F-MOV, F-ZOC, F-STK; S-MOV, S-CMD-3).
#pragma once

#include "model/gboh/turn/movement.h"

namespace acies::gboh {

/// The top unit of a stack moves alone, and the lower one takes the whole stack.
Pieces moversOf(const Table& table, PieceId piece);
/// In half movement points, with the fifth point that a phalanx may stretch to.
int allowanceOf(const Table& table, PieceId piece);
/// In half movement points.
int turnCostOf(const Table& table, PieceId unit, int corners);
/// F-MOV-3
int turnHitsOf(const Table& table, PieceId unit, int corners);
/// Why a unit may not step out of its hex, though it might turn there.
Refusal whyHeld(const Table& table, PieceId unit);

class Reach {
public:
    using Route = std::vector<Stride>;

    /// With `turnsOnly`, it stays where it is.
    Reach(const Table& table, PieceId piece, bool turnsOnly = false);

    /// The hexes in which it can stop. A two-hex unit goes by the lower of its hexes.
    Cells ends() const;
    /// The way with the fewest hits, and then the fewest movement points; empty if there is none.
    Route to(Cell cell, bool keepsFacing = false) const;
    Route toFacing(int facing) const;
    /// Where that way ends, and its hits and those of the friends that it passes; for each of ends().
    struct Stop {
        Cells cells;
        int facing = 0;
        int harm = 0;
    };
    std::vector<Stop> stops() const;

private:
    struct Node {
        Stride stride;
        int parent = -1;
        /// Hits so far, its friends' and the checks that it risks among them.
        int harm = 0;
        /// The friends whose hexes it has entered.
        Pieces among;
        bool stepped = false;
        bool stopped = false;
        bool mayStop = true;
        /// It has moved in under another phalanx.
        bool pairsUp = false;
        /// It could stop further on.
        bool goesOn = false;
    };

    void expand(int index);
    void turn(int index);
    void swing(int index);
    void step(int index, const Cells& to, int facing, int halfPoints = 0, int hits = 0, bool wheels = false);
    bool pay(const Node& from, Node& next) const;
    bool meetFriends(const Node& from, Node& next) const;
    void keep(Node node);
    Node after(int index) const;
    bool isHeld(const Node& node) const { return m_startsInZone && !node.stepped; }
    bool mayTurnInZone(const Node& node) const;
    bool mayStopAt(const Node& node) const;
    bool isEnd(const Node& node) const { return node.mayStop && !(m_driven && node.goesOn); }
    bool formsDoubleDepth(const Node& from, const Node& next) const;
    Route routeTo(int index) const;
    int bestTo(Cell cell, bool keepsFacing) const;

    const Table& m_table;
    Pieces m_movers;
    PieceId m_unit;
    bool m_turnsOnly;
    /// F-EL-8: it turns only before its first step, and goes as far as it can.
    bool m_driven;
    int m_allowance = 0;
    bool m_startsInZone;
    bool m_mayLeave;
    /// It may not come next to an enemy.
    bool m_shy;
    std::vector<Node> m_nodes;
    std::map<std::pair<Cell, int>, std::vector<int>> m_known;
};

} // namespace acies::gboh
