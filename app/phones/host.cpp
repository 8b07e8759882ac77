#include "app/phones/host.h"

#include "app/phones/evening_page.h"
#include "app/phones/networks.h"
#include "app/phones/seat_page.h"
#include "app/text/language.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace acies::phones {
namespace {

/// The page's own files, which are inside the program. A request only ever picks among them.
const QHash<QString, http::Response>& pageFiles() {
    static const QHash<QString, http::Response> all = [] {
        const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                               {"css", "text/css; charset=utf-8"},
                                               {"js", "text/javascript; charset=utf-8"},
                                               {"svg", "image/svg+xml"}};
        QHash<QString, http::Response> found;
        for (const QFileInfoList infos = QDir(QStringLiteral(":/web")).entryInfoList();
             const QFileInfo& info : infos)
            if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
                found[info.suffix() == u"html" ? QStringLiteral("/") : u'/' + info.fileName()] = {
                    200, types[info.suffix()], file.readAll()};
        return found;
    }();
    return all;
}

std::optional<Chair> chairAt(const table::Table& table, const QString& id) {
    const std::vector<Chair> chairs = chairsOf(table);
    const auto found = std::ranges::find(chairs, id, &Chair::id);
    return found == chairs.end() ? std::nullopt : std::optional(*found);
}

/// The first of the browser's languages that the program speaks.
QString languageOf(const http::Request& request) {
    static const QStringList known = text::languages();
    for (const QStringList tags = request.query.queryItemValue("lang", QUrl::FullyDecoded).split(u',');
         const QString& tag : tags)
        if (QString code = tag.section(u'-', 0, 0).toLower(); known.contains(code))
            return code;
    return text::ownLanguage();
}

http::Response refusalWith(int status, const QString& text) {
    return {status, "text/plain; charset=utf-8", text.toUtf8()};
}

} // namespace

QString Host::listen(const QHostAddress& address, quint16 port, const QString& occasion) {
    auto server =
        std::make_unique<http::Server>([this](const http::Request& request) { return respond(request); });
    const QString setting = "ports/" + settingFor(occasion);
    QString trouble = server->listen(address, port != 0 ? port : privateSettings().value(setting).toUInt());
    if (!trouble.isEmpty() && port == 0)
        trouble = server->listen(address, 0);
    if (!trouble.isEmpty())
        return trouble;
    privateSettings().setValue(setting, server->port());
    m_server = std::move(server);
    connect(&m_links, &Links::changed, this, &Host::wake, Qt::UniqueConnection);
    QUrl origin(QStringLiteral("http://host"));
    origin.setHost(reachableAt(address).toString());
    origin.setPort(m_server->port());
    m_links.setOrigin(origin.toString());
    return {};
}

void Host::stop() {
    m_server.reset();
    m_visits.clear();
    m_links.setOrigin({});
}

void Host::wake() {
    if (m_server)
        m_server->wake();
}

void Host::invite(table::Table& table) {
    if (m_links.keys.has(&table))
        return;
    if (table.isUntouched())
        table.keep();
    m_links.keys.add(&table, table.path(), table.isNew());
    m_pictures.try_emplace(&table, table, m_gallery);
    connect(&table, &table::Table::changed, this,
            [this, &table] { m_links.keys.add(&table, table.path(), false); });
    connect(&table, &QObject::destroyed, this, &Host::forget);
}

void Host::invite(club::Evening& evening) {
    forget(&evening);
    evening.disconnect(this);
    m_links.keys.add(&evening, evening.path(), false);
    connect(&evening, &club::Evening::tableOpened, this, [this](table::Table* table) { invite(*table); });
    connect(&evening, &QObject::destroyed, this, &Host::forget);
    for (int game = 0; game < files::ClubEvent::mostPlayers / 2; ++game)
        if (table::Table* table = evening.tableOf(game))
            invite(*table);
}

void Host::forget(const QObject* owner) {
    std::erase_if(m_visits, [owner](const auto& visit) { return visit.second.holder.owner == owner; });
    m_pictures.erase(owner);
    m_links.keys.remove(owner);
    wake();
}

std::optional<KeyRing::Holder> Host::admitted(const QString& key) const {
    std::optional<KeyRing::Holder> holder = m_links.keys.holderOf(key);
    const auto* table = holder ? qobject_cast<table::Table*>(holder->owner) : nullptr;
    return table != nullptr && !chairAt(*table, holder->role) ? std::nullopt : holder;
}

std::optional<http::Response> Host::respond(const http::Request& request) {
    if (const auto file = pageFiles().find(request.path); !request.isPost && file != pageFiles().end())
        return *file;
    if (const Gallery::Held picture = request.isPost ? nullptr : m_gallery.at(request.path))
        return http::Response{200, "image/svg+xml", picture->svg(), true};
    const QStringList paths = request.isPost
                                  ? QStringList{"/action"}
                                  : QStringList{"/view", "/cards.pdf", "/standings.pdf", "/standings.csv"};
    if (!paths.contains(request.path))
        return http::Response{404};
    const QString language = languageOf(request);
    if (const std::optional<KeyRing::Holder> holder = admitted(request.key))
        return respondTo(*holder, request, language);
    const text::InLanguage speaking(language);
    return refusalWith(
        401,
        tr("This code opens no seat just now. The round may be over, or the code withdrawn. Scan a new one."));
}

std::optional<http::Response> Host::respondTo(const KeyRing::Holder& holder, const http::Request& request,
                                              const QString& language) {
    if (!request.isPost && request.path != u"/view") {
        const text::InLanguage speaking(language);
        return download(holder, request.path);
    }
    Page* page = pageFor(holder, request);
    if (page == nullptr) {
        const text::InLanguage speaking(language);
        return refusalWith(429, tr("Too many phones are using this code, or this laptop. Close the page on one "
                                   "of them, and wait a minute."));
    }
    if (request.isPost) {
        const QJsonDocument action = QJsonDocument::fromJson(request.body);
        return http::Response{!action.isObject() ? 400 : page->take(language, action.object()) ? 204 : 429};
    }
    const Page::Shown& shown = page->shown(language, request.query.queryItemValue("tab"));
    if (shown.tag != request.query.queryItemValue("seen"))
        return http::Response{200, "application/json", shown.json};
    return request.mayWait ? std::nullopt : std::optional(http::Response{204});
}

http::Response Host::download(const KeyRing::Holder& holder, const QString& path) {
    const auto* evening = qobject_cast<club::Evening*>(holder.owner);
    if (evening == nullptr || holder.role != Links::organiser)
        return {403};
    Scoreboard board(*evening, nullptr);
    board.describe();
    if (path == u"/standings.csv")
        return {200, "text/csv; charset=utf-8", board.standingsAsCsv()};
    const sheets::Document pages = path == u"/cards.pdf" ? board.tableCards(m_links) : board.standingsPages();
    return pages.pages.empty() ? http::Response{404}
                               : http::Response{200, "application/pdf", sheets::asPdf(pages)};
}

Page* Host::pageFor(const KeyRing::Holder& holder, const http::Request& request) {
    const QString name = request.key + u' ' + request.query.queryItemValue("phone").left(40);
    if (const auto known = m_visits.find(name); known != m_visits.end())
        return known->second.page.get();
    const auto isFull = [&] {
        return std::ssize(m_visits) >= mostPages ||
               std::ranges::count(m_visits, request.key, [](const auto& visit) { return visit.second.key; }) >=
                   mostPagesEachKey;
    };
    // A phone that sleeps keeps its selection and its quick ruling for as long as there is room.
    if (isFull())
        std::erase_if(m_visits, [](const auto& visit) { return visit.second.page->isAway(); });
    if (isFull())
        return nullptr;
    std::unique_ptr<Page> page;
    if (auto* table = qobject_cast<table::Table*>(holder.owner))
        page = std::make_unique<SeatPage>(*table, *chairAt(*table, holder.role), m_pictures.at(table),
                                          m_gallery, m_links);
    else
        page = std::make_unique<EveningPage>(*qobject_cast<club::Evening*>(holder.owner),
                                             holder.role == Links::organiser, m_gallery, m_links);
    connect(page.get(), &Page::outdated, this, &Host::wake);
    return m_visits.emplace(name, Visit{holder, request.key, std::move(page)}).first->second.page.get();
}

} // namespace acies::phones
