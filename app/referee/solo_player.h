#pragma once

#include "app/referee/table_watcher.h"
#include "model/analysis/players/player.h"

namespace acies::referee {

/// The tactical player, for a battle of Ancients whose deck is tracked. The dice and cards stay real.
class SoloPlayer : public acies::referee::TableWatcher {
    Q_OBJECT
    QML_ELEMENT
    /// The army that has a choice to make; empty if there is none that the computer could.
    Q_PROPERTY(QString army MEMBER m_army NOTIFY changed)

public:
    using TableWatcher::TableWatcher;

    /// Makes that army's choices, until a piece has moved, or dice, a card or the other army are needed.
    Q_INVOKABLE void play();

private:
    void follow() override;
    /// Null unless the computer can play in it.
    const ancients::Battle* tracked() const;
    std::vector<Answer> choices(std::size_t most);

    QString m_army;
    std::shared_ptr<const ancients::Rules> m_rules;
    std::unique_ptr<analysis::Aims> m_aims;
};

} // namespace acies::referee
