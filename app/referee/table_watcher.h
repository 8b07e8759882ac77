#pragma once

#include "app/referee/referee.h"

#include <QPointer>

namespace acies::referee {

/// Something beside a table that looks again whenever its battle changes.
class TableWatcher : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(acies::referee::Referee* referee READ referee WRITE setReferee NOTIFY changed)

public:
    using QObject::QObject;

    /// May be null.
    Referee* referee() const { return m_referee; }
    void setReferee(Referee* referee);

signals:
    void changed();

private:
    virtual void follow() = 0;

    QPointer<Referee> m_referee;
};

} // namespace acies::referee
