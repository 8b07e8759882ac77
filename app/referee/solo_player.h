#pragma once

#include "app/referee/referee.h"
#include "model/analysis/player.h"

#include <QPointer>

namespace acies::referee {

/// The tactical player, for a battle of Ancients whose deck is tracked. The dice and cards stay real.
class SoloPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::referee::Referee* referee READ referee WRITE setReferee NOTIFY changed)
    /// The army that has a choice to make; empty if there is none that the computer could.
    Q_PROPERTY(QString army MEMBER m_army NOTIFY changed)

public:
    using QObject::QObject;

    Referee* referee() const { return m_referee; }
    void setReferee(Referee* referee);
    /// Makes that army's choices, until a piece has moved, or dice, a card or the other army are needed.
    Q_INVOKABLE void play();

signals:
    void changed();

private:
    void follow();
    std::vector<Answer> choices(std::size_t most);

    QPointer<Referee> m_referee;
    QString m_army;
    std::shared_ptr<const ancients::Rules> m_rules;
    std::unique_ptr<analysis::Aims> m_aims;
};

} // namespace acies::referee
