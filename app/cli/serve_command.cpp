#include "app/cli/commands.h"

#include "app/home/own_charts.h"
#include "app/phones/serving.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/battle/charts_file.h"
#include "model/files/event/event_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>
#include <iostream>

namespace acies::cli {
namespace {

QString titleAt(const table::Table& table) {
    const Scenario& scenario = table.battle().scenario();
    return text::authorsText(scenario, scenario.title).simplified();
}

QJsonObject linksAsJson(phones::Serving& serving) {
    phones::Links& links = serving.host().links();
    QJsonArray tables;
    for (int index = 0; index < serving.tables().count(); ++index) {
        const table::Table& table = serving.tables().at(index);
        QJsonObject seats;
        for (const phones::Chair& chair : phones::chairsOf(table))
            seats[chair.id] = links.to(table, chair.id);
        tables.append(
            QJsonObject{{"title", text::fromUtf8(table.battle().scenario().title)}, {"seats", seats}});
    }
    QJsonObject json{{"tables", tables}};
    for (const char* role : {phones::Links::organiser, phones::Links::screen})
        if (serving.evening().isOpen())
            json[role] = links.to(serving.evening(), role);
    return json;
}

QStringList linksAsText(phones::Serving& serving) {
    phones::Links& links = serving.host().links();
    QStringList lines;
    for (int index = 0; index < serving.tables().count(); ++index) {
        const table::Table& table = serving.tables().at(index);
        lines << text::filled(Commands::tr("%1, saved in %2"),
                              {titleAt(table), QDir::toNativeSeparators(table.path())});
        for (const phones::Chair& chair : phones::chairsOf(table))
            lines << "    " + links.to(table, chair.id) + "  " + phones::nameOf(chair, table);
    }
    if (serving.evening().isOpen())
        lines << text::filled(Commands::tr("The organiser’s page: %1"),
                              {links.to(serving.evening(), phones::Links::organiser)})
              << text::filled(Commands::tr("The screen for a projector: %1"),
                              {links.to(serving.evening(), phones::Links::screen)});
    if (QHostAddress(QUrl(links.origin()).host()).isLoopback())
        lines << Commands::tr(
            "Only this computer can open these links. For phones, give --listen its address on their network.");
    return lines << Commands::tr(
               "The links are not encrypted. Every answer is saved at once, and Ctrl+C stops.");
}

} // namespace

int Commands::serve() {
    const QUrl place = QUrl("//" + m_parser.value("listen"), QUrl::StrictMode);
    const QHostAddress address(place.host() == u"localhost" ? QStringLiteral("127.0.0.1") : place.host());
    const auto play = named<files::Play>(files::playIds, m_parser.value("play").toLower().toStdString());
    if (!place.isValid() || address.isNull() || !place.path().isEmpty())
        return usageError(
            tr("--listen takes an address of this computer and a port, such as 192.168.1.7:8000."));
    if (!play)
        return usageError(tr("--play takes free, strict or dealt."));
    if (std::ranges::count_if(m_files, files::isEvent) > 1)
        return usageError(tr("only one event can be served at a time."));

    Problems chartProblems;
    const gboh::Charts charts = home::ownCharts(chartProblems).value_or(files::bundledCharts());
    if (!report(home::chartsPath(), chartProblems))
        return faultyInput;
    phones::Serving serving(*play, m_parser.isSet("new"), charts);
    const auto warn = [](const QString& text) { std::cerr << "acies: " << text.toStdString() << '\n'; };
    QObject::connect(&serving.tables(), &table::Tables::warned, warn);
    QObject::connect(&serving.evening(), &club::Evening::warned, warn);
    for (const QString& file : std::as_const(m_files)) {
        Problems problems;
        const bool isOpen = serving.add(file, problems);
        if (!report(file, problems) || !isOpen)
            return faultyInput;
    }
    if (const QString trouble = serving.listen(address, place.port(0)); !trouble.isEmpty()) {
        warn(text::filled(tr("cannot listen on %1: %2"), {m_parser.value("listen"), trouble}));
        return faultyInput;
    }
    if (wantsJson())
        print(linksAsJson(serving));
    else
        print(linksAsText(serving).join(u'\n'));
    return QCoreApplication::exec();
}

} // namespace acies::cli
