#pragma once

#include "app/club/evening.h"
#include "app/http/server.h"
#include "app/phones/links.h"
#include "app/phones/page.h"
#include "app/phones/table_pictures.h"

namespace acies::phones {

inline constexpr int mostPagesEachKey = 16;
inline constexpr int mostPages = 200;

/// Serves tables and an evening to the browsers that hold their keys. Nothing listens until it is told to.
class Host : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns why not, or else an empty text. Port 0 is the one that was last used for that `occasion` if it
    /// is free, so that phones find their way back; and otherwise any.
    QString listen(const QHostAddress& address, quint16 port, const QString& occasion);
    void stop();
    bool isListening() const { return m_server != nullptr; }

    void invite(table::Table& table);
    /// With each table that it opens. Call it again when it has opened another event.
    void invite(club::Evening& evening);
    Links& links() { return m_links; }

private:
    struct Visit {
        KeyRing::Holder holder;
        QString key;
        std::unique_ptr<Page> page;
    };

    std::optional<http::Response> respond(const http::Request& request);
    std::optional<http::Response> respondTo(const KeyRing::Holder& holder, const http::Request& request,
                                            const QString& language);
    http::Response download(const KeyRing::Holder& holder, const QString& path);
    /// Nothing for a key that opens no seat now.
    std::optional<KeyRing::Holder> admitted(const QString& key) const;
    /// Null if there are too many.
    Page* pageFor(const KeyRing::Holder& holder, const http::Request& request);
    void forget(const QObject* owner);
    void wake();

    Gallery m_gallery;
    Links m_links;
    std::map<const QObject*, TablePictures> m_pictures;
    /// By key and the browser's own name for itself.
    std::map<QString, Visit> m_visits;
    std::unique_ptr<http::Server> m_server;
};

} // namespace acies::phones
