#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"
#include "app/table/worded_view.h"

namespace acies::referee {

/// One combat: who fights, the roll in hand, what the last dice did, and what to do on the table.
class CombatCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    /// Two for a combat; one for a piece that acts alone, or is selected.
    Q_PROPERTY(acies::ui::RowModel* fighters MEMBER m_fighters CONSTANT)
    Q_PROPERTY(bool rolling MEMBER m_rolling NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(int dice MEMBER m_dice NOTIFY changed)
    /// The faces typed so far.
    Q_PROPERTY(QStringList typed MEMBER m_typed NOTIFY changed)
    /// For a shock, what the chart gives for each face of the d10.
    Q_PROPERTY(QStringList chart MEMBER m_chart NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* reasons MEMBER m_reasons CONSTANT)
    /// The reconstructed values that the roll in hand uses.
    Q_PROPERTY(acies::ui::RowModel* guesses MEMBER m_guesses CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* rolled MEMBER m_rolled CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* instructions MEMBER m_instructions CONSTANT)
    /// The letters in each of their lines, or 0 for a subject, from which to judge how large they can be.
    Q_PROPERTY(QList<int> lineLengths MEMBER m_lineLengths NOTIFY changed)
    /// Those in one text, for a screen reader.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)

public:
    using QObject::QObject;

    void describe(const RefereeSeat& seat, const table::WordedView& words);

signals:
    void changed();

private:
    void describeFighters(const RefereeSeat& seat);
    void describeInstructions(const table::View& view, const table::WordedView& words);

    bool m_rolling = false;
    QString m_headline;
    int m_dice = 0;
    QStringList m_typed;
    QStringList m_chart;
    QString m_summary;
    QList<int> m_lineLengths;
    ui::SteadyRows<FighterRow>* m_fighters = new ui::SteadyRows<FighterRow>(2, this);
    ui::SteadyRows<LineRow>* m_reasons = new ui::SteadyRows<LineRow>(4, this);
    ui::Rows<LineRow>* m_guesses = new ui::Rows<LineRow>(this);
    ui::SteadyRows<LineRow>* m_rolled = new ui::SteadyRows<LineRow>(8, this);
    ui::SteadyRows<InstructionRow>* m_instructions = new ui::SteadyRows<InstructionRow>(3, this);
};

} // namespace acies::referee
