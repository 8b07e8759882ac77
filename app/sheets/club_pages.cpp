#include "app/sheets/club_pages.h"

#include "app/inventory/inventory.h"
#include "app/text/terms.h"
#include "model/ancients/aids/components.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>
#include <QPainter>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

struct Club {
    Q_DECLARE_TR_FUNCTIONS(Club)
};

void addNeeds(Composer& composer, const std::vector<Seating>& tables, const Settings& inventory) {
    std::vector<std::pair<const Scenario*, int>> battles;
    int banners = 0;
    int markers = 0;
    for (const Seating& table : tables) {
        battles.emplace_back(table.scenario, 1);
        if (files::isGboh(*table.scenario))
            continue;
        const ancients::Components components = ancients::componentsOf(*table.scenario);
        banners += components.banners[0] + components.banners[1];
        for (const ancients::Tally& tally : components.tallies)
            markers += tally.count;
    }
    std::vector<inventory::Need> needs = inventory::needsOf(battles, inventory);
    if (needs.empty())
        return;
    if (markers > 0)
        needs.insert(needs.begin(), inventory::needOf("markers", markers, inventory));
    needs.insert(needs.begin(), inventory::needOf("banners", banners, inventory));
    composer.heading(Club::tr("Combined pick list"));
    const auto shortages =
        std::ranges::count_if(needs, [](const inventory::Need& need) { return need.shortage() > 0; });
    composer.paragraph({shortages > 0
                            ? Club::tr("The club is short of %n item(s).", nullptr, static_cast<int>(shortages))
                            : Club::tr("Nothing is known to be short."),
                        Club::tr("A dash means that the inventory does not say.")});
    Table table{{{}, Club::tr("Needed"), Club::tr("In the inventory"), Club::tr("Short by")}, {5, 2, 2.4, 2}};
    std::string set;
    for (const inventory::Need& need : needs) {
        if (std::exchange(set, need.blockSet) != need.blockSet)
            table.rows.push_back(
                {{filled(Club::tr("Block set “%1”"), {text::capitalised(fromUtf8(set))})}, {}, true});
        table.rows.push_back(
            {{set.empty() ? inventory::inventoryLabel(need.key)
                          : text::capitalised(text::term("unit", need.key)),
              QString::number(need.count), need.held ? QString::number(*need.held) : QStringLiteral("–"),
              need.shortage() > 0 ? "▲ " + QString::number(need.shortage()) : QString()},
             {},
             need.shortage() > 0});
    }

    composer.table(table);
}

} // namespace

QString clubTitle() {
    return Club::tr("Club night");
}

QString tableTitle(int number, const Scenario& scenario) {
    return filled(Club::tr("Table %1: %2"), {QString::number(number), fromUtf8(scenario.title).simplified()});
}

void addContents(Composer& composer, const QString& event, const QString& date,
                 const std::vector<Seating>& tables, int pagesBefore, const Settings& inventory) {
    composer.begin(event, date, Club::tr("%n table(s)", nullptr, static_cast<int>(tables.size())), 22);
    composer.heading(Club::tr("Contents"));
    Table contents{{Club::tr("Table"), Club::tr("Battle"), Club::tr("Armies"), Club::tr("Pages")},
                   {1, 4, 7, 1.5}};
    Table games{{Club::tr("Table"), Club::tr("Map"), Club::tr("Counters")}, {1, 5, 7.5}};
    for (const Seating& table : tables) {
        const Scenario& scenario = *table.scenario;
        const QString number = QString::number(contents.rows.size() + 1);
        const int first = pagesBefore + table.firstPage + 1;
        contents.rows.push_back(
            {{number, fromUtf8(scenario.title),
              filled(Club::tr("%1 against %2"),
                     {fromUtf8(scenario.armies[0].title()), fromUtf8(scenario.armies[1].title())}),
              table.pages == 0   ? QString()
              : table.pages == 1 ? QString::number(first)
                                 : QStringLiteral("%1–%2").arg(first).arg(first + table.pages - 1)}});
        if (const Settings& before = scenario.settings.record("pre-game"); files::isGboh(scenario))
            games.rows.push_back({{number, fromUtf8(before.text("map")).trimmed(),
                                   Club::tr("%n unit(s).", nullptr,
                                            static_cast<int>(scenario.armies[0].units.size() +
                                                             scenario.armies[1].units.size())) +
                                       u' ' + fromUtf8(before.text("counters")).trimmed()}});
    }
    composer.table(contents);
    addNeeds(composer, tables, inventory);
    if (games.rows.empty())
        return;
    composer.heading(Club::tr("Great Battles of History"));
    composer.table(games);
}

void addScoreSlips(Composer& composer, const QString& event, const std::vector<Seating>& tables) {
    composer.begin(Club::tr("Score slips"), event, Club::tr("Two games, with sides swapped"));
    const QString blank(20, u'_');
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Scenario& scenario = *tables[index].scenario;
        const QString score =
            files::isGboh(scenario) ? Club::tr("Rout points inflicted") : Club::tr("Banners won");
        const std::array armies{fromUtf8(scenario.armies[0].title()), fromUtf8(scenario.armies[1].title())};
        const auto game = [&](const QString& army) {
            return filled(Club::tr("As %1\n\n%2: ______     Won ☐"), {army, score});
        };
        composer.need(160 * point);
        composer.heading(tableTitle(static_cast<int>(index) + 1, scenario));
        composer.table({{Club::tr("Player"), Club::tr("Game 1"), Club::tr("Game 2"), Club::tr("Total")},
                        {2.6, 4.2, 4.2, 1.2},
                        {{{"\n\n" + blank, game(armies[0]), game(armies[1]), QStringLiteral("\n\n______")}},
                         {{"\n\n" + blank, game(armies[1]), game(armies[0]), QStringLiteral("\n\n______")}}}});
        composer.skip(gap);
        composer.paragraph({Club::tr("Winner of the match:"), blank + blank});
        composer.skip(gap);
        composer.add([line = QLineF(composer.room().topLeft(), composer.room().topRight())](QPainter& painter) {
            painter.setPen(QPen(textInk, 0.5 * point, Qt::DashLine));
            painter.drawLine(line);
        });
        composer.skip(gap);
    }
}

} // namespace acies::sheets
