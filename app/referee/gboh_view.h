// Great Battles of History on the referee screen.
#pragma once

#include "app/referee/game_view.h"

#include <QCoreApplication>

namespace acies::referee {

class GbohView : public GameView {
    Q_DECLARE_TR_FUNCTIONS(GbohView)

public:
    GbohView(const AnyBattle& any, bool bare) : GameView(any, bare), m_table(any.gboh()->table()) {}

    PieceAt facts(PieceId piece) const override;
    std::vector<PieceId> piecesAt(Cell cell) const override;
    Cell anchorOf(PieceId piece) const override;
    paint::Scene scene() const override;
    void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const override;
    Sight sight(Cell from, Cell to) const override;
    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override;
    bool isListed(const Answer& option, PieceId selected) const override;
    QString label(const Answer& option) const override;
    Score score(Side side) const override;
    QString turn() const override;
    Events reminders() const override;
    QStringList card(PieceId piece) const override;
    Controls pieceControls(PieceId piece, Cell cell) const override;
    Controls rollControls() const override;
    Controls spares() const override;
    ui::RowModel::Rows roster() const override;

protected:
    bool isHandingOut() const;
    const gboh::Table& table() const { return m_table; }
    /// What the roster says of its state.
    virtual QStringList stateOf(PieceId piece) const;

private:
    static QString valued(const QString& what, int value, bool reconstructed);
    Control status(PieceId piece, gboh::Mark mark) const;
    void addState(Controls& controls, PieceId unit) const;
    void addGround(Controls& controls, Cell cell, bool isEmpty) const;

    gboh::Table m_table;
};

/// For a battle that is followed turn by turn.
std::unique_ptr<GameView> gbohTurnView(const AnyBattle& battle);

} // namespace acies::referee
