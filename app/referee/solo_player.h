#pragma once

#include "app/referee/table_watcher.h"
#include "model/analysis/players/computer.h"

namespace acies::referee {

/// The computer at a table. In solo play it has an army of its own, and Acies deals the cards. In any other
/// battle whose deck is tracked, it makes one army's choices when it is asked to.
class SoloPlayer : public acies::referee::TableWatcher {
    Q_OBJECT
    QML_ELEMENT
    /// What play() would do; empty if it would do nothing.
    Q_PROPERTY(QString step MEMBER m_step NOTIFY changed)
    Q_PROPERTY(bool solo READ isSolo NOTIFY changed)
    /// In solo play: the card that the computer has played and whom it has ordered, and the player's own hand.
    Q_PROPERTY(QString orders MEMBER m_orders NOTIFY changed)
    Q_PROPERTY(QString hand MEMBER m_hand NOTIFY changed)
    Q_PROPERTY(bool canHint MEMBER m_canHint NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)
    Q_PROPERTY(QStringList skillNames READ skillNames NOTIFY changed)

public:
    using TableWatcher::TableWatcher;

    bool isSolo() const { return static_cast<bool>(computerSide()); }
    static QStringList skillNames();

    /// The computer takes that army. `skill` is a row of `skillNames`.
    Q_INVOKABLE void begin(int side, int skill);
    /// Goes on until there is something to do on the table, or dice, a card or the other army are needed.
    Q_INVOKABLE void play();
    Q_INVOKABLE void giveHint();

private:
    void follow() override;
    /// Null unless the computer can play in it.
    const AnyBattle* battle() const;
    Side computerSide() const {
        return battle() != nullptr ? referee()->table().record().label().computer : Side();
    }
    /// Without `isAsked`, only what needs no word with the player: draws, and choices in the middle of an
    /// action.
    std::vector<Answer> nextAnswers(bool isAsked);
    bool isComputers(const Prompt& prompt) const;

    QString m_step;
    QString m_orders;
    QString m_hand;
    QString m_hint;
    bool m_canHint = false;
    bool m_isAnswering = false;

    /// The question that the hint is for.
    int m_hinted = -1;
    /// It keeps its plan for as long as the battle goes on from where it left it.
    std::optional<analysis::Computer> m_computer;
    std::optional<AnyBattle> m_left;
    Side m_side;
};

} // namespace acies::referee
