#include "app/sheets/pack.h"

#include "app/sheets/ancients_pages.h"
#include "app/sheets/club_pages.h"
#include "app/sheets/fitting.h"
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

constexpr std::array<Fit, 2> tableFits{{{}, {.isTight = true}}};
/// These cannot do without their map.
constexpr std::array<Fit, 4> mapFits{{{}, {1, true}, {0.85, true}, {0.75, true}}};
/// An aid's map only repeats the setup sheet's, so it goes before a second page comes.
constexpr std::array<Fit, 6> aidFits{{{}, {1, true}, {0.85, true}, {0.7, true}, {0}, {0, true}}};

void addAids(Document& own, const Scenario& scenario, const SheetMap& map, const gboh::Charts& charts) {
    const bool isGboh = files::isGboh(scenario);
    for (const int side : {0, 1})
        addFitted(own, aidFits, [&](Composer& part) {
            isGboh ? addGbohAid(part, scenario, charts, map, side) : addPlayerAid(part, scenario, map, side);
        });
    if (isGboh || !ancients::epicOf(scenario))
        return;
    for (const int side : {0, 1}) {
        addFitted(own, tableFits, [&](Composer& part) { addCommanderPage(part, scenario, side); });
        for (const Section section : allSections)
            addFitted(own, mapFits,
                      [&](Composer& part) { addGeneralPage(part, scenario, map, side, section); });
    }
}

std::vector<Page> pagesOf(const Scenario& scenario, const Order& order) {
    Document own{.paper = order.paper};
    const SheetMap map(scenario);
    const bool isGboh = files::isGboh(scenario);
    if (order.parts.has(Part::Setup))
        addFitted(
            own, mapFits, [&](Composer& part) { addMapPage(part, scenario, map, sheetText(scenario)); },
            !isGboh && ancients::epicOf(scenario));
    if (order.parts.has(Part::PickList) && !isGboh)
        addFitted(own, tableFits, [&](Composer& part) { addPickList(part, scenario); });
    for (const int side : {0, 1})
        if (order.parts.has(Part::PickList) && isGboh)
            addFitted(own, tableFits, [&](Composer& part) { addDeployment(part, scenario, side); });
    if (order.parts.has(Part::LargeMap)) {
        Composer composer(own);
        map.addTiled(composer, text::fromUtf8(scenario.title).simplified());
    }
    if (order.parts.has(Part::Aids))
        addAids(own, scenario, map, order.charts);
    return std::move(own.pages);
}

/// Printed on both sides, what follows then begins on a leaf of its own.
void fillLeaf(std::vector<Page>& pages) {
    if (pages.size() % 2 == 1)
        pages.push_back({.isLandscape = pages.back().isLandscape});
}

} // namespace

Document layOut(Order order) {
    for (Booking& booking : order.battles)
        booking.scenario = text::inLanguageInUse(booking.scenario);
    const bool isClub = !(order.parts & clubParts).empty();
    const QString event = order.event.simplified().isEmpty() ? clubTitle() : order.event.simplified();
    Document document{order.battles.size() == 1 && order.event.isEmpty()
                          ? text::fromUtf8(order.battles.front().scenario.title)
                          : event,
                      order.paper, order.ink};
    if (order.battles.empty())
        return document;
    const bool keepsLeaves =
        order.isTwoSided && (isClub || order.battles.size() > 1 || order.battles.front().tables > 1);
    std::vector<Seating> tables;
    std::vector<Page> battlePages;
    QStringList labels;
    for (const Booking& booking : order.battles) {
        const std::vector<Page> pages = pagesOf(booking.scenario, order);
        for (int copy = 0; copy < booking.tables; ++copy) {
            if (keepsLeaves)
                fillLeaf(battlePages);
            tables.push_back(
                {&booking.scenario, static_cast<int>(battlePages.size()), static_cast<int>(pages.size())});
            labels.resize(std::ssize(battlePages));
            labels += QStringList(std::ssize(pages),
                                  isClub ? tableTitle(static_cast<int>(tables.size()), booking.scenario)
                                         : text::fromUtf8(booking.scenario.title));
            battlePages.insert(battlePages.end(), pages.begin(), pages.end());
        }
    }
    // The contents count their own pages, which takes laying them out twice.
    for (int pass = 0; pass < 2 && order.parts.has(Part::Contents); ++pass) {
        const int before = static_cast<int>(std::exchange(document.pages, {}).size());
        addFitted(document, tableFits, [&](Composer& part) {
            addContents(part, event, order.date.simplified(), tables, before, order.inventory);
        });
        if (keepsLeaves && !battlePages.empty())
            fillLeaf(document.pages);
    }
    labels = QStringList(std::ssize(document.pages), event) + labels;
    document.pages.insert(document.pages.end(), battlePages.begin(), battlePages.end());
    if (order.parts.has(Part::Slips)) {
        if (keepsLeaves)
            fillLeaf(document.pages);
        addFitted(document, tableFits, [&](Composer& part) {
            addScoreSlips(part, (event + u' ' + order.date).simplified(), tables);
        });
    }
    for (int page = 0; page < std::ssize(document.pages); ++page)
        if (!document.pages[page].marks.empty())
            addFooter(document, page, labels.value(page, event));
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
