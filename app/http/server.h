#pragma once

#include "app/http/allowance.h"
#include "app/http/protocol.h"

#include <QHash>
#include <QTcpServer>
#include <QTimer>
#include <list>

namespace acies::http {

inline constexpr int mostConnections = 400;
// For one address. The laptop's own may have ten times as much.
inline constexpr int mostConnectionsEach = 32;
inline constexpr int requestsEachSecond = 60;
inline constexpr int requestsAtOnce = 600;

/// Listens on one address, on the thread that made it, and keeps every client within the limits.
class Server {
public:
    explicit Server(Protocol::Handler handler);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// Port 0 is any that is free. Returns why not, or else an empty text.
    QString listen(const QHostAddress& address, quint16 port);
    QHostAddress address() const { return m_listener.serverAddress(); }
    quint16 port() const { return m_listener.serverPort(); }
    /// Soon puts each request that was left unanswered to the handler again.
    void wake() { m_waking.start(); }

private:
    struct Connection {
        QTcpSocket* socket = nullptr;
        QHostAddress peer;
        /// Runs out on a connection that is idle or stalled, or on a request that has waited long enough.
        QTimer* patience = nullptr;
        QByteArray received;
        bool isWaiting = false;
    };

    void accept();
    void serve(Connection& connection, bool mayWait = true);
    bool mayAsk(const Connection& connection);

    Protocol::Handler m_handler;
    Protocol m_protocol;
    std::list<Connection> m_connections;
    QHash<QHostAddress, std::shared_ptr<Allowance>> m_allowances;
    QTimer m_waking;
    QTcpServer m_listener;
};

} // namespace acies::http
