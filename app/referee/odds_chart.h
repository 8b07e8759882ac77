#pragma once

#include "app/referee/referee_rows.h"
#include "app/referee/table_watcher.h"

#include <thread>

namespace acies::referee {

/// The odds of the referee's roll in hand, worked out off the window's thread.
class OddsChart : public acies::referee::TableWatcher {
    Q_OBJECT
    QML_ELEMENT
    /// They are worked out only while someone looks.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    /// The prompt is one that has odds.
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    /// Why there are no figures, while there are none.
    Q_PROPERTY(QString excuse MEMBER m_excuse NOTIFY changed)
    /// A row for each piece at risk; and the same if the defender evades, where it may.
    Q_PROPERTY(acies::ui::RowModel* standing MEMBER m_standing CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* evading MEMBER m_evading CONSTANT)

public:
    using TableWatcher::TableWatcher;

    bool isShown() const { return m_shown; }
    void setShown(bool shown);
    bool isAvailable() const { return m_battle.has_value(); }

private:
    void follow() override;
    void calculate();

    bool m_shown = false;
    QString m_language;
    QString m_excuse;
    ui::Rows<OddsRow>* m_standing = new ui::Rows<OddsRow>(this);
    ui::Rows<OddsRow>* m_evading = new ui::Rows<OddsRow>(this);
    std::optional<AnyBattle> m_battle;
    /// Counts the calculations, so that a late one is dropped.
    int m_calculation = 0;
    std::jthread m_worker;
};

} // namespace acies::referee
