#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/referee_seat.h"
#include "app/table/worded_view.h"
#include "app/ui/common_rows.h"

namespace acies::referee {

/// The worded view as QML reads it: the score, the question, the selection, and the lists beside them.
class Briefing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QStringList armyNames MEMBER m_armyNames NOTIFY changed)
    Q_PROPERTY(QString turn MEMBER m_turn NOTIFY changed)
    /// The army that decides or rolls.
    Q_PROPERTY(QString who MEMBER m_who NOTIFY changed)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(QString outlook MEMBER m_outlook NOTIFY changed)
    /// The last action and what came of it, for the table display.
    Q_PROPERTY(QString lastResult MEMBER m_lastResult NOTIFY changed)
    Q_PROPERTY(bool tenSided MEMBER m_tenSided NOTIFY changed)
    /// No action is half done, and no long list of answers is waiting.
    Q_PROPERTY(bool resting MEMBER m_resting NOTIFY changed)
    Q_PROPERTY(bool over MEMBER m_over NOTIFY changed)
    /// The name of the selected piece or hex, empty for none; and its figures.
    Q_PROPERTY(QString selected MEMBER m_selected NOTIFY changed)
    Q_PROPERTY(QString card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* roster MEMBER m_roster CONSTANT)
    /// The start of each turn, whether it stands or has been undone; then the latest answer.
    Q_PROPERTY(acies::ui::RowModel* timeline MEMBER m_timeline CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* armies MEMBER m_armies CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* reminders MEMBER m_reminders CONSTANT)
    /// Where to find the special actions that can be used now.
    Q_PROPERTY(acies::ui::RowModel* opportunities MEMBER m_opportunities CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* log MEMBER m_log CONSTANT)
    /// The two long lists are made only while they show.
    Q_PROPERTY(bool listsLog MEMBER m_listsLog NOTIFY wishesChanged)
    Q_PROPERTY(bool listsRoster MEMBER m_listsRoster NOTIFY wishesChanged)
    Q_PROPERTY(bool logsReasons MEMBER m_logsReasons NOTIFY wishesChanged)

public:
    using QObject::QObject;

    /// `hexHasControls` says whether a selected hex with no piece is worth a name.
    void describe(const RefereeSeat& seat, const table::WordedView& words, bool hexHasControls);
    void describeLists(const table::View& view);

signals:
    void changed();
    void wishesChanged();

private:
    static QString ownQuestion(const RefereeSeat& seat);
    void describeSelection(const RefereeSeat& seat, const table::Captions& captions, bool hexHasControls);

    QString m_title;
    QStringList m_armyNames{QString(), QString()};
    QString m_turn;
    QString m_who;
    QString m_question;
    QString m_outlook;
    QString m_lastResult;
    bool m_tenSided = false;
    bool m_over = false;
    bool m_resting = false;
    bool m_listsLog = false;
    bool m_listsRoster = false;
    bool m_logsReasons = false;
    QString m_selected;
    QString m_card;
    ui::Rows<ArmyRow>* m_armies = new ui::Rows<ArmyRow>(this);
    ui::Rows<ConditionRow>* m_roster = new ui::Rows<ConditionRow>(this);
    ui::Rows<ui::LabelRow>* m_timeline = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<LineRow>* m_reminders = new ui::Rows<LineRow>(this);
    ui::Rows<LineRow>* m_opportunities = new ui::Rows<LineRow>(this);
    ui::Rows<LineRow>* m_log = new ui::Rows<LineRow>(this);
};

} // namespace acies::referee
