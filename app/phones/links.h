#pragma once

#include "app/phones/chairs.h"
#include "app/phones/key_ring.h"
#include "app/sheets/evening_pages.h"

namespace acies::phones {

/// The links that phones are invited by.
class Links : public QObject {
    Q_OBJECT

public:
    /// An event's two roles.
    static constexpr const char* organiser = "organiser";
    static constexpr const char* screen = "screen";

    KeyRing keys;

    /// Such as "http://192.168.1.7:8000"; empty while nothing listens.
    const QString& origin() const { return m_origin; }
    void setOrigin(const QString& origin);
    /// The key comes after a #, which a browser never sends or passes on. Empty if that is not being served.
    QString to(const QObject& owner, const QString& role);
    void withdraw(const QObject& owner, const QString& role);
    /// With the players' and the watchers' codes. The referee's is not left lying on a table.
    sheets::TableCard cardOf(const table::Table& table);

signals:
    void changed();

private:
    QString m_origin;
};

} // namespace acies::phones
