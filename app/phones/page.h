#pragma once

#include "app/http/allowance.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QObject>

namespace acies::phones {

inline constexpr int actionsEachSecond = 20;
inline constexpr int actionsAtOnce = 60;

/// What one browser is shown, and what it does.
class Page : public QObject {
    Q_OBJECT

public:
    struct Shown {
        /// It differs whenever the JSON does, so a page learns nothing from a change that it may not see.
        QString tag;
        QByteArray json;
    };

    Page() { m_lastSeen.start(); }

    const Shown& shown(const QString& language, const QString& tab);
    /// An action is numbered, so that one that is sent again is not done again. False if they come too fast.
    bool take(const QString& language, const QJsonObject& action);
    /// It has not asked for anything in a minute.
    bool isAway() const { return m_lastSeen.hasExpired(60'000); }
    void outdate();

signals:
    void outdated();

private:
    virtual QJsonObject json(const QString& tab) = 0;
    virtual void act(const QJsonObject& action) = 0;

    Shown m_shown;
    /// The language and the tab of that; empty once it is out of date.
    QStringList m_shownFor;
    qint64 m_lastAction = 0;
    http::Allowance m_allowance{actionsEachSecond, actionsAtOnce};
    QElapsedTimer m_lastSeen;
};

} // namespace acies::phones
