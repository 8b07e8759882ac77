#include "app/http/protocol.h"

#include <QUrl>
#include <httplib.h>

namespace acies::http {
namespace {

class MemoryStream : public httplib::Stream {
public:
    explicit MemoryStream(const QByteArray& bytes) : m_bytes(bytes) {}

    // Each release of the library asks for only some of these.
    // NOLINTBEGIN(modernize-use-override, readability-*)
    bool is_readable() const { return true; }
    bool is_writable() const { return true; }
    bool wait_readable() const { return true; }
    bool wait_writable() const { return true; }
    time_t duration() const { return 0; }
    ssize_t read(char* to, size_t size) {
        const qsizetype count = std::min(static_cast<qsizetype>(size), m_bytes.size() - taken);
        ranDry = count == 0;
        std::copy_n(m_bytes.constData() + std::exchange(taken, taken + count), count, to);
        return ranDry ? -1 : count;
    }
    ssize_t write(const char* from, size_t size) {
        written.append(from, static_cast<qsizetype>(size));
        return static_cast<ssize_t>(size);
    }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
    socket_t socket() const { return INVALID_SOCKET; }
    // NOLINTEND(modernize-use-override, readability-*)

    qsizetype taken = 0;
    bool ranDry = false;
    QByteArray written;

private:
    const QByteArray& m_bytes;
};

/// A page of another site gives itself away by its origin, or by a name that it has pointed at this address.
bool isFromElsewhere(const httplib::Request& request, const QHostAddress& local) {
    const std::string own = "http://" + request.get_header_value("Host");
    const QString host = QUrl(QString::fromStdString(own)).host();
    const std::string site = request.get_header_value("Sec-Fetch-Site");
    // A link in a message may lead to the page, which holds nothing by itself.
    const bool opensPage = request.path == "/" && request.get_header_value("Sec-Fetch-Dest") == "document";
    return (!QHostAddress(host).isEqual(local) && (host != u"localhost" || !local.isLoopback())) ||
           (request.has_header("Origin") && request.get_header_value("Origin") != own) ||
           (!site.empty() && site != "same-origin" && site != "none" && !opensPage);
}

/// The status that refuses it before its body is read, or 0.
int refusalOf(const httplib::Request& request, const QHostAddress& local) {
    if (isFromElsewhere(request, local))
        return 403;
    if (request.method != "GET" && request.method != "POST")
        return 405;
    // Either could make a body of any size.
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
        return 415;
    if (request.method == "POST" && !request.has_header("Content-Length"))
        return 411;
    const std::uint64_t length = std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
    return length > (request.method == "POST" ? mostRequestBytes : 0) ? 413 : 0;
}

} // namespace

class Protocol::Engine : public httplib::Server {
public:
    Engine() {
        set_default_headers({{"Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri "
                                                         "'none'; form-action 'none'; frame-ancestors 'none'"},
                             {"Cross-Origin-Resource-Policy", "same-origin"},
                             {"Referrer-Policy", "same-origin"},
                             {"X-Content-Type-Options", "nosniff"}});
        set_keep_alive_max_count(std::numeric_limits<int>::max());
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            const int refusal = refusalOf(request, m_local);
            m_isRefused = refusal != 0;
            if (refusal == 0)
                return HandlerResponse::Unhandled;
            response.status = refusal;
            return HandlerResponse::Handled;
        });
        set_exception_handler([](const httplib::Request& /*request*/, httplib::Response& response,
                                 const std::exception_ptr& /*thrown*/) { response.status = 500; });
        const Handler answer = [this](const httplib::Request& request, httplib::Response& response) {
            pass(request, response);
        };
        Get(".{1,100}", answer);
        Post(".{1,100}", answer);
    }

    Outcome exchange(const QByteArray& received, const QHostAddress& local, const Protocol::Handler& handler) {
        const QByteArray allowed = received.left(mostRequestBytes);
        MemoryStream stream(allowed);
        m_local = local;
        m_handler = &handler;
        // A request that never reaches the handler may have left a body unread.
        m_kind = Outcome::Kind::Last;
        m_isRefused = false;
        bool isClosed = false;
        process(stream, isClosed, [](httplib::Request& request) {
            // The library would take Brotli at its slowest setting.
            const bool takesGzip =
                request.get_header_value("Accept-Encoding").find("gzip") != std::string::npos;
            request.headers.erase("Accept-Encoding");
            request.set_header("Accept-Encoding", takesGzip ? "gzip" : "identity");
            request.ranges.clear();
        });
        // The library may try to skip a refused body, which must not be waited for.
        if (stream.ranDry && !m_isRefused && received.size() < mostRequestBytes)
            return {};
        return {isClosed && m_kind == Outcome::Kind::Answered ? Outcome::Kind::Last : m_kind, stream.taken,
                stream.written};
    }

private:
    /// Later releases of the library take the addresses here, and not from the stream.
    template <class SetUp>
    void process(MemoryStream& stream, bool& isClosed, SetUp setUp) {
        if constexpr (requires { process_request(stream, false, isClosed, setUp); })
            process_request(stream, false, isClosed, setUp);
        else
            process_request(stream, {}, 0, {}, 0, false, isClosed, setUp);
    }

    void pass(const httplib::Request& request, httplib::Response& response) {
        const QString bearer = QString::fromStdString(request.get_header_value("Authorization"));
        const std::optional<Response> answer =
            (*m_handler)({request.method == "POST", QString::fromStdString(request.path),
                          QUrlQuery(QUrl(QString::fromStdString(request.target))), bearer.section(u' ', 1),
                          QByteArray::fromStdString(request.body)});
        m_kind = answer ? Outcome::Kind::Answered : Outcome::Kind::Unanswered;
        if (!answer)
            return;
        response.status = answer->status;
        response.set_header("Cache-Control",
                            answer->isLasting ? "private, max-age=86400, immutable" : "no-store");
        if (!answer->type.isEmpty())
            response.set_content(answer->body.constData(), answer->body.size(), answer->type.toStdString());
    }

    QHostAddress m_local;
    bool m_isRefused = false;
    const Protocol::Handler* m_handler = nullptr;
    Outcome::Kind m_kind = Outcome::Kind::Incomplete;
};

Protocol::Protocol() : m_engine(std::make_unique<Engine>()) {}

Protocol::~Protocol() = default;

Protocol::Outcome Protocol::exchange(const QByteArray& received, const QHostAddress& local,
                                     const Handler& handler) {
    return m_engine->exchange(received, local, handler);
}

} // namespace acies::http
