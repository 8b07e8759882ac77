#include "app/sheets/pack.h"

#include "app/sheets/ancients_pages.h"
#include "app/sheets/club_pages.h"
#include "app/sheets/gboh_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/sheets/sheet_text.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/ancients/pieces/decks.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

/// Adds a part that has the map on it. The map is drawn smaller if that saves a page that would be mostly
/// empty.
void addFitted(Document& document, const SheetMap& map, std::initializer_list<qreal> factors,
               const std::function<void(Composer&, const SheetMap&)>& add, bool isLandscape = false) {
    const auto laidOut = [&](qreal factor) {
        Document trial{.paper = document.paper};
        Composer composer(trial, isLandscape);
        add(composer, map.shrunk(factor));
        return std::pair(std::move(trial.pages),
                         composer.room().height() > 0.7 * trial.sizeOf({.isLandscape = isLandscape}).height());
    };
    auto [pages, endsEarly] = laidOut(1);
    for (const qreal factor : factors) {
        if (pages.size() == 1 || !endsEarly)
            break;
        if (std::vector<Page> fewer = laidOut(factor).first; fewer.size() < pages.size()) {
            pages = std::move(fewer);
            break;
        }
    }
    document.pages.insert(document.pages.end(), pages.begin(), pages.end());
}

std::vector<Page> pagesOf(const Scenario& scenario, const Order& order) {
    Document own{.paper = order.paper};
    Composer composer(own);
    const SheetMap map(scenario);
    const bool isGboh = files::isGboh(scenario);
    const bool isEpic = !isGboh && ancients::epicOf(scenario);
    if (order.parts.has(Part::Setup))
        addFitted(
            own, map, {0.85, 0.75},
            [&](Composer& part, const SheetMap& sized) {
                addMapPage(part, scenario, sized, sheetText(scenario));
            },
            isEpic);
    if (order.parts.has(Part::PickList))
        isGboh ? addDeployment(composer, scenario) : addPickList(composer, scenario);
    if (order.parts.has(Part::LargeMap))
        map.addTiled(composer, text::fromUtf8(scenario.title).simplified());
    for (const int side : {0, 1})
        if (order.parts.has(Part::Aids))
            addFitted(own, map, {0.85, 0.7}, [&](Composer& part, const SheetMap& sized) {
                isGboh ? addGbohAid(part, scenario, order.charts, sized, side)
                       : addPlayerAid(part, scenario, sized, side);
            });
    for (const int side : {0, 1})
        if (order.parts.has(Part::Aids) && isEpic)
            addEpicPages(composer, scenario, map, side);
    return std::move(own.pages);
}

} // namespace

Document layOut(Order order) {
    for (Booking& booking : order.battles)
        booking.scenario = text::inLanguageInUse(booking.scenario);
    const bool isClub = !(order.parts & clubParts).empty();
    Document document{order.battles.size() == 1 ? text::fromUtf8(order.battles.front().scenario.title)
                                                : clubTitle(),
                      order.paper, order.ink};
    if (order.battles.empty())
        return document;
    std::vector<Seating> tables;
    std::vector<Page> battlePages;
    QStringList labels;
    for (const Booking& booking : order.battles) {
        const std::vector<Page> pages = pagesOf(booking.scenario, order);
        const QString title = text::fromUtf8(booking.scenario.title);
        for (int copy = 0; copy < booking.tables; ++copy) {
            tables.push_back(
                {&booking.scenario, static_cast<int>(battlePages.size()), static_cast<int>(pages.size())});
            battlePages.insert(battlePages.end(), pages.begin(), pages.end());
            labels +=
                QStringList(std::ssize(pages),
                            isClub ? tableTitle(static_cast<int>(tables.size()), booking.scenario) : title);
        }
    }
    Composer composer(document);
    // The contents count their own pages, which takes laying them out twice.
    for (int pass = 0; pass < 2 && order.parts.has(Part::Contents); ++pass) {
        const int before = static_cast<int>(std::exchange(document.pages, {}).size());
        addContents(composer, tables, before, order.inventory);
    }
    labels = QStringList(std::ssize(document.pages), clubTitle()) + labels;
    document.pages.insert(document.pages.end(), battlePages.begin(), battlePages.end());
    if (order.parts.has(Part::Slips))
        addScoreSlips(composer, tables);
    for (int page = 0; page < std::ssize(document.pages); ++page)
        addFooter(document, page, labels.value(page, clubTitle()));
    return document;
}

Document layOutReport(const Scenario& original, const paint::Scene& scene,
                      const std::vector<Paragraph>& paragraphs) {
    const Scenario scenario = text::inLanguageInUse(original);
    Document document{text::fromUtf8(scenario.title), usualPaper()};
    Composer composer(document);
    addMapPage(composer, scenario, SheetMap(scenario, scene), paragraphs);
    for (int page = 0; page < std::ssize(document.pages); ++page)
        addFooter(document, page, document.title);
    return document;
}

} // namespace acies::sheets
