// All that is printed for one battle, or for a club night. These need a QGuiApplication.
#pragma once

#include "app/paint/scene.h"
#include "app/sheets/text_block.h"
#include "model/gboh/charts/charts.h"

namespace acies::sheets {

enum class Part : std::uint8_t { Setup, PickList, Aids, LargeMap, Contents, Slips };
using Parts = EnumSet<Part>;
inline constexpr std::array partIds{"setup", "pick-list", "aids", "large-map", "contents", "score-slips"};
inline constexpr Parts usualParts{Part::Setup, Part::PickList, Part::Aids};
inline constexpr Parts clubParts{Part::Contents, Part::Slips};
inline constexpr int mostTables = 20;

struct Booking {
    /// It must be free of errors.
    Scenario scenario;
    int tables = 1;
};

struct Order {
    std::vector<Booking> battles;
    Parts parts = usualParts;
    QPageSize::PageSizeId paper = QPageSize::A4;
    paint::Ink ink = paint::Ink::Colour;
    Settings inventory;
    gboh::Charts charts;
    /// A club night's name and date, as its organiser writes them.
    QString event;
    QString date;
    /// Blank pages keep two tables from sharing a leaf.
    bool isTwoSided = true;
};

/// Each table has its own copy of its battle's pages. With no battles or no parts there are no pages.
Document layOut(Order order);
/// A page of the setup sheet's form, with another map and text.
Document layOutReport(const Scenario& original, const paint::Scene& scene,
                      const std::vector<Paragraph>& paragraphs);

} // namespace acies::sheets
