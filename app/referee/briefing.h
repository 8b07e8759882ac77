#pragma once

#include "app/window/row_model.h"
#include "model/files/battle_record.h"

namespace acies::referee {

/// What the referee reads: the score, the prompt with its reasons and options, what to do on the table, and the
/// log.
class Briefing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The referee has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString turn MEMBER m_turn NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(QStringList reasons MEMBER m_reasons NOTIFY changed)
    Q_PROPERTY(QString instructions MEMBER m_instructions NOTIFY changed)
    Q_PROPERTY(bool rolling MEMBER m_rolling NOTIFY changed)
    Q_PROPERTY(int dice MEMBER m_dice NOTIFY changed)
    Q_PROPERTY(acies::window::RowModel* armies MEMBER m_armies CONSTANT)
    Q_PROPERTY(acies::window::RowModel* options READ options CONSTANT)
    /// On a free table, the cards that can be named for this turn.
    Q_PROPERTY(acies::window::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(acies::window::RowModel* log MEMBER m_log CONSTANT)

public:
    explicit Briefing(QObject* parent);

    void describe(const files::BattleRecord& record, PieceId selected);
    /// Each row's "option" is an index into the prompt's options.
    window::RowModel* options() const { return m_options; }
    window::RowModel* cards() const { return m_cards; }
    /// The state before the action that is in hand, or was finished last.
    const ancients::State& before() const { return m_before; }

signals:
    void changed();

private:
    void describeScore(const ancients::Table& table);
    void describePrompt(const ancients::Battle& battle, PieceId selected);
    void describeAction(const files::BattleRecord& record);
    void describeLog(const files::BattleRecord& record);

    QString m_title;
    QString m_turn;
    QString m_headline;
    QString m_question;
    QStringList m_reasons;
    QString m_instructions;
    bool m_rolling = false;
    int m_dice = 0;
    ancients::State m_before;
    window::RowModel* m_armies;
    window::RowModel* m_options;
    window::RowModel* m_cards;
    window::RowModel* m_log;
};

} // namespace acies::referee
