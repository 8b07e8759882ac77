#include "app/http/server.h"

#include <QTcpSocket>

namespace acies::http {
namespace {

constexpr std::chrono::seconds longestSilence(10);
constexpr std::chrono::seconds longestWait(15);

int sharesOf(const QTcpSocket& socket) {
    return socket.peerAddress().isEqual(socket.localAddress()) ? 10 : 1;
}

} // namespace

Server::Server(Protocol::Handler handler) : m_handler(std::move(handler)) {
    m_waking.setSingleShot(true);
    m_listener.setListenBacklogSize(mostConnections);
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] { accept(); });
    QObject::connect(&m_waking, &QTimer::timeout, &m_listener, [this] {
        for (Connection& connection : m_connections)
            if (connection.isWaiting)
                serve(connection);
    });
}

Server::~Server() {
    for (const Connection& connection : m_connections)
        connection.socket->disconnect(&m_listener);
}

QString Server::listen(const QHostAddress& address, quint16 port) {
    return m_listener.listen(address, port) ? QString() : m_listener.errorString();
}

void Server::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        if (std::ssize(m_connections) >= mostConnections ||
            std::ranges::count(m_connections, socket->peerAddress(), &Connection::peer) >=
                std::ptrdiff_t{mostConnectionsEach} * sharesOf(*socket)) {
            socket->abort();
            socket->deleteLater();
            continue;
        }
        const auto place =
            m_connections.insert(m_connections.end(), {socket, socket->peerAddress(), new QTimer(socket)});
        socket->setReadBufferSize(mostRequestBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(socket, &QTcpSocket::readyRead, &m_listener, [this, place] { serve(*place); });
        QObject::connect(socket, &QTcpSocket::bytesWritten, &m_listener, [this, place] {
            place->patience->start(place->isWaiting ? longestWait : longestSilence);
            serve(*place);
        });
        QObject::connect(place->patience, &QTimer::timeout, socket, [this, place] {
            if (place->isWaiting)
                serve(*place, false);
            else
                place->socket->abort();
        });
        // It is forgotten only once nothing of it is under way.
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QObject::destroyed, &m_listener,
                         [this, place] { m_connections.erase(place); });
        place->patience->start(longestSilence);
    }
}

bool Server::mayAsk(const Connection& connection) {
    // Only a network that is changing its addresses could come to so many.
    if (m_allowances.size() > qsizetype{10} * mostConnections)
        m_allowances.clear();
    std::shared_ptr<Allowance>& allowance = m_allowances[connection.peer];
    if (const int shares = sharesOf(*connection.socket); !allowance)
        allowance = std::make_shared<Allowance>(shares * requestsEachSecond, shares * requestsAtOnce);
    return allowance->spend();
}

void Server::serve(Connection& connection, bool mayWait) {
    using Kind = Protocol::Outcome::Kind;
    QTcpSocket& socket = *connection.socket;
    // A phone that does not take its last response gets no further one.
    if (socket.state() != QAbstractSocket::ConnectedState || socket.bytesToWrite() > 0)
        return;
    connection.received += socket.read(mostRequestBytes - connection.received.size());
    if (connection.received.isEmpty())
        return;
    const Protocol::Outcome outcome =
        m_protocol.exchange(connection.received, socket.localAddress(), [&](Request request) {
            request.mayWait = mayWait;
            return connection.isWaiting || mayAsk(connection) ? m_handler(std::move(request)) : Response{429};
        });
    if (outcome.kind == Kind::Unanswered && !std::exchange(connection.isWaiting, true))
        connection.patience->start(longestWait);
    if (outcome.kind == Kind::Incomplete || outcome.kind == Kind::Unanswered)
        return;
    connection.isWaiting = false;
    connection.received.remove(0, outcome.length);
    connection.patience->start(longestSilence);
    socket.write(outcome.response);
    if (outcome.kind == Kind::Last)
        socket.disconnectFromHost();
}

} // namespace acies::http
