#pragma once

#include "app/http/message.h"

#include <QHostAddress>
#include <functional>
#include <memory>
#include <optional>

namespace acies::http {

inline constexpr int mostRequestBytes = 8192;

/// Reads requests and writes responses, and refuses those of other sites. cpp-httplib does the HTTP, on bytes
/// that have arrived already, so that no thread ever waits for a phone.
class Protocol {
public:
    /// Nothing leaves the request unanswered.
    using Handler = std::function<std::optional<Response>(Request)>;

    struct Outcome {
        enum class Kind : std::uint8_t { Incomplete, Unanswered, Answered, Last };

        Kind kind = Kind::Incomplete;
        /// How many of the bytes the request took.
        qsizetype length = 0;
        QByteArray response;
    };

    Protocol();
    ~Protocol();
    Q_DISABLE_COPY_MOVE(Protocol)

    /// Deals with the first request in those bytes, which came to that address.
    Outcome exchange(const QByteArray& received, const QHostAddress& local, const Handler& handler);

private:
    class Engine;

    std::unique_ptr<Engine> m_engine;
};

} // namespace acies::http
