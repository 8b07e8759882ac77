#pragma once

#include "app/referee/table_watcher.h"

namespace acies::referee {

/// Talks a newcomer through one combat. Each step follows from the battle, so undo and side trips do no harm.
class Guide : public acies::referee::TableWatcher {
    Q_OBJECT
    QML_ELEMENT
    /// Empty at any other table.
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(int step MEMBER m_step NOTIFY changed)
    Q_PROPERTY(int steps READ steps CONSTANT)

public:
    using TableWatcher::TableWatcher;

    static Scenario scenario();
    static int steps() { return 6; }

private:
    void follow() override;

    QString m_advice;
    int m_step = 0;
};

} // namespace acies::referee
