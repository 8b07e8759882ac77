#pragma once

#include "app/referee/referee_seat.h"

#include <QCoreApplication>

namespace acies::referee {

/// Turns a click or a drag on the board into an answer or a selection, whether it came by pointer or by keys.
class BoardInput {
    Q_DECLARE_TR_FUNCTIONS(BoardInput)

public:
    explicit BoardInput(RefereeSeat& seat) : m_seat(seat) {}

    /// `onCaption` is where an attached leader's name is.
    PieceId pieceUnder(Cell cell, bool onCaption = false) const;
    void click(Cell cell, PieceId piece);
    /// Adds the piece and its stack to the group, or takes them out.
    void gather(PieceId piece);
    void drag(PieceId piece, Cell from, Cell to, bool overrules);

private:
    using Tool = Interaction::Tool;

    static bool isCombat(const Answer& answer);
    /// Takes this click and the last for the two that begin a combat, if the last began another by mistake.
    bool declareInstead(Cell cell, PieceId piece);
    /// Takes back the piece's order, and leaves the later ones standing.
    bool revoke(PieceId piece);
    void dragGroup(std::vector<PieceId> group, Cell from, Cell to);

    RefereeSeat& m_seat;
};

} // namespace acies::referee
