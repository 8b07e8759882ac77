// A battle of Great Battles of History as house rules see it.
#pragma once

#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/table.h"
#include "model/house/compiler.h"
#include "model/house/conditions.h"
#include "model/play/prompt.h"

namespace acies::gboh {

/// Fills in the book, and holds back the pieces that it brings on.
void compileHouseRules(Rules& rules);

class HouseWorld final : public house::World {
public:
    explicit HouseWorld(const Table& table)
        : World(table.rules.house, table.state.house, table.board()), m_table(table) {}

    int pieceCount() const override { return m_table.pieceCount(); }
    house::PieceFacts facts(PieceId piece) const override;
    bool is(PieceId piece, house::Status status) const override;
    bool isLedBy(PieceId piece, PieceId leader, int hexes) const override {
        return m_table.onMap(piece) && m_table.onMap(leader) && m_table[leader].side == m_table[piece].side &&
               m_table.distance(leader, piece) <= hexes;
    }
    bool standsIn(PieceId piece, Cell cell) const override {
        return m_table[piece].at == cell || m_table[piece].second == cell;
    }
    bool hasRoom(PieceId piece, Cell cell) const override;
    Cell homeOf(PieceId piece) const override {
        return board.cell(*m_table.rules.scenario.piece(piece.index())->at);
    }
    int strength(PieceId piece) const override { return m_table.tq(piece) - m_table[piece].hits; }

    bool isEmpty(Cell cell) const override { return !m_table.topAt(cell); }
    bool hasTerrain(Cell cell, std::string_view kind) const override {
        return kind == terrainIds[indexOf(m_table.terrain(cell))];
    }

    Edge edge(Side side) const override { return m_table.rules.scenario.armies[side.index()].edge; }
    Side playing() const override { return m_table.state.side; }
    int turn(Side /*side*/) const override { return m_table.state.turn; }
    int score(Side side) const override { return m_table.state.routPoints[side.index()]; }
    Side leading() const override {
        return score(Side(0)) == score(Side(1)) ? Side() : Side(score(Side(0)) < score(Side(1)) ? 0 : 1);
    }
    bool isTenSided() const override { return true; }

private:
    Table m_table;
};

/// A roll that a piece is asked for.
house::Scope aboutRoll(const Table& table, const Prompt& prompt);
/// What house rules add to that roll.
int houseModifier(const Table& table, const Prompt& prompt, Events* reasons);

} // namespace acies::gboh
