#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"
#include "app/table/worded_view.h"
#include "app/ui/common_rows.h"

namespace acies::referee {

/// The worded view as QML reads it: the score, the prompt with its reasons, what to do on the table, and the
/// log.
class Briefing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QStringList armyNames MEMBER m_armyNames NOTIFY changed)
    Q_PROPERTY(QString turn MEMBER m_turn NOTIFY changed)
    /// The army that decides or rolls.
    Q_PROPERTY(QString who MEMBER m_who NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(QString outlook MEMBER m_outlook NOTIFY changed)
    Q_PROPERTY(QString instructionsTitle MEMBER m_instructionsTitle NOTIFY changed)
    Q_PROPERTY(QString instructions MEMBER m_instructions NOTIFY changed)
    /// The last action and what came of it, for the table display.
    Q_PROPERTY(QString lastResult MEMBER m_lastResult NOTIFY changed)
    Q_PROPERTY(bool rolling MEMBER m_rolling NOTIFY changed)
    Q_PROPERTY(bool tenSided MEMBER m_tenSided NOTIFY changed)
    Q_PROPERTY(bool over MEMBER m_over NOTIFY changed)
    Q_PROPERTY(int dice MEMBER m_dice NOTIFY changed)
    /// The faces typed so far for the roll in hand.
    Q_PROPERTY(QStringList typed MEMBER m_typed NOTIFY changed)
    /// The name of the selected piece or hex, empty for none; and its figures.
    Q_PROPERTY(QString selected MEMBER m_selected NOTIFY changed)
    Q_PROPERTY(QString card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* roster MEMBER m_roster CONSTANT)
    /// The start of each turn, whether it stands or has been undone; then the latest answer.
    Q_PROPERTY(acies::ui::RowModel* timeline MEMBER m_timeline CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* armies MEMBER m_armies CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* reasons MEMBER m_reasons CONSTANT)
    /// The reconstructed values that the roll in hand uses.
    Q_PROPERTY(acies::ui::RowModel* guesses MEMBER m_guesses CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* reminders MEMBER m_reminders CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* log MEMBER m_log CONSTANT)

public:
    using QObject::QObject;

    /// `hexHasControls` says whether a selected hex with no piece is worth a name.
    void describe(const RefereeSeat& seat, bool hexHasControls);

signals:
    void changed();

private:
    static QString ownQuestion(const RefereeSeat& seat);
    void describeLists(const table::View& view, const table::Captions& captions);
    void describeSelection(const RefereeSeat& seat, const table::Captions& captions, bool hexHasControls);

    QString m_title;
    QStringList m_armyNames{QString(), QString()};
    QString m_turn;
    QString m_who;
    QString m_headline;
    QString m_question;
    QString m_outlook;
    QString m_instructionsTitle;
    QString m_instructions;
    QString m_lastResult;
    bool m_rolling = false;
    bool m_tenSided = false;
    bool m_over = false;
    int m_dice = 0;
    QStringList m_typed;
    QString m_selected;
    QString m_card;
    ui::Rows<ArmyRow>* m_armies = new ui::Rows<ArmyRow>(this);
    ui::Rows<ConditionRow>* m_roster = new ui::Rows<ConditionRow>(this);
    ui::Rows<ui::LabelRow>* m_timeline = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<LineRow>* m_reasons = new ui::Rows<LineRow>(this);
    ui::Rows<LineRow>* m_guesses = new ui::Rows<LineRow>(this);
    ui::Rows<LineRow>* m_reminders = new ui::Rows<LineRow>(this);
    ui::Rows<LineRow>* m_log = new ui::Rows<LineRow>(this);
};

} // namespace acies::referee
