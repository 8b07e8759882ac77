#pragma once

#include "app/referee/override_controls.h"
#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"
#include "app/ui/common_rows.h"

namespace acies::referee {

/// The referee's ways to overrule the roll in hand, the selection, the score and the turn.
class OverridePanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(acies::ui::RowModel* roll MEMBER m_rollRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* piece MEMBER m_pieceRows CONSTANT)
    /// The counters of house rules, and their markers on the selection.
    Q_PROPERTY(acies::ui::RowModel* counts MEMBER m_countRows CONSTANT)
    /// The pieces that can be put on the board.
    Q_PROPERTY(acies::ui::RowModel* spares MEMBER m_spareRows CONSTANT)

public:
    OverridePanel(RefereeSeat& seat, QObject* parent) : QObject(parent), m_seat(seat) {}

    void refresh();
    bool hasAnyForSelection() const { return m_pieceRows->count() > 0; }

    /// A control's + or −.
    Q_INVOKABLE void work(const QString& id, bool less);
    /// Returns whether some control has that key.
    bool workByKey(const QString& key);
    /// Presses a control itself. For a pair of − and + on a rating or level, that says the value is the printed
    /// one.
    Q_INVOKABLE void confirm(const QString& id);
    Q_INVOKABLE void pickSpare(int row);
    Q_INVOKABLE void setScore(int side, int points);
    Q_INVOKABLE void giveTurn(int side) { m_seat.give({{.verb = Verb::SetTurn, .side = Side(side)}}); }
    Q_INVOKABLE void dropToFreeTable() { m_seat.give({{Verb::FreeTable}}); }

private:
    RefereeSeat& m_seat;
    Controls m_controls;
    Controls m_spares;
    ui::Rows<ControlRow>* m_rollRows = new ui::Rows<ControlRow>(this);
    ui::Rows<ControlRow>* m_pieceRows = new ui::Rows<ControlRow>(this);
    ui::Rows<ControlRow>* m_countRows = new ui::Rows<ControlRow>(this);
    ui::Rows<ui::LabelRow>* m_spareRows = new ui::Rows<ui::LabelRow>(this);
};

} // namespace acies::referee
