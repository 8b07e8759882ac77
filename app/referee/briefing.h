#pragma once

#include "app/referee/game_view.h"
#include "app/ui/row_model.h"
#include "model/files/battle_record.h"

namespace acies::referee {

/// What the referee reads: the score, the prompt with its reasons, what to do on the table, and the log.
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
    Q_PROPERTY(acies::ui::RowModel* armies MEMBER m_armies CONSTANT)
    /// These four have rows of one form: a line, and the rule behind it.
    Q_PROPERTY(acies::ui::RowModel* reasons MEMBER m_reasons CONSTANT)
    /// The reconstructed values that the roll in hand uses.
    Q_PROPERTY(acies::ui::RowModel* guesses MEMBER m_guesses CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* reminders MEMBER m_reminders CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* log MEMBER m_log CONSTANT)

public:
    explicit Briefing(QObject* parent);

    /// `ahead` shows the prompt: the battle itself, or as it would be if the defender stood.
    void describe(const files::BattleRecord& record, const GameView& view, const GameView& ahead,
                  const QString& ownQuestion);
    /// The battle before the action that is in hand, or was finished last.
    const AnyBattle& before() const { return *m_before; }

signals:
    void changed();

private:
    void describeScore(const files::BattleRecord& record, const GameView& view);
    void describePrompt(const GameView& view);
    void describeAction(const files::BattleRecord::Log& history, const GameView& view);
    void describeLog(const files::BattleRecord& record, const GameView& view);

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
    std::optional<AnyBattle> m_before;
    ui::RowModel* m_armies;
    ui::RowModel* m_reasons;
    ui::RowModel* m_guesses;
    ui::RowModel* m_reminders;
    ui::RowModel* m_log;
};

} // namespace acies::referee
