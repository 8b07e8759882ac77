// A battle of Ancients as house rules see it.
#pragma once

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/table.h"
#include "model/house/compiler.h"
#include "model/house/conditions.h"

namespace acies::ancients {

/// The rules must outlive them.
house::Meanings houseMeanings(const Rules& rules);

class HouseWorld final : public house::World {
public:
    explicit HouseWorld(const Table& table)
        : World(table.rules.house, table.state.house, table.board()), m_table(table) {}

    int pieceCount() const override { return m_table.pieceCount(); }
    house::PieceFacts facts(PieceId piece) const override;
    bool is(PieceId piece, house::Status status) const override;
    bool knowsOrders() const override { return m_table.isStrict(); }
    bool isLedBy(PieceId piece, PieceId leader, int hexes) const override {
        return m_table.onBoard(piece) && m_table.onBoard(leader) && m_table.distance(leader, piece) <= hexes &&
               m_table.helps(leader, piece);
    }
    bool hasRoom(PieceId piece, Cell cell) const override;
    Cell homeOf(PieceId piece) const override { return m_table.rules.facts(piece).at; }
    int strength(PieceId piece) const override { return m_table[piece].blocks; }
    int hexesMoved(PieceId piece) const override { return m_table[piece].moved; }
    Face colourOf(PieceId piece) const override { return m_table.figures(piece).colour; }

    bool isEmpty(Cell cell) const override { return !m_table.pieceAt(cell) && !m_table.objectAt(cell); }
    bool hasTerrain(Cell cell, std::string_view kind) const override;

    Edge edge(Side side) const override { return m_table.rules.edge(side); }
    Side playing() const override { return m_table.turn().side; }
    int turn(Side side) const override { return m_table.army(side).turns; }
    int score(Side side) const override { return m_table.army(side).banners; }
    Side leading() const override {
        return score(Side(0)) == score(Side(1)) ? Side() : Side(score(Side(0)) > score(Side(1)) ? 0 : 1);
    }
    std::uint64_t cards(const house::Scope& scope) const override {
        return m_table
            .cardsOn(scope.piece && m_table[scope.piece].side == playing() ? scope.piece : scope.opponent)
            .bits();
    }
    bool isTenSided() const override { return false; }

private:
    Table m_table;
};

} // namespace acies::ancients
