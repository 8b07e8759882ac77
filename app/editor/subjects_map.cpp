#include "app/editor/map_edits.h"
#include "app/editor/references.h"
#include "app/editor/subjects.h"
#include "model/files/scenario/map_reader.h"
#include "model/gboh/pieces/state.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using Layout = BoardShape::Layout;
constexpr std::array layouts{"standard", "stacked", "wide", "custom"};
/// Hex numbers have two digits each way, and a square of this size holds the most hexes that a file may.
constexpr int longest = 100;

struct MapForm {
    Q_DECLARE_TR_FUNCTIONS(MapForm)
};

BoardShape numberedShape(const Settings& values) {
    const int firstColumn = values.number("first-column");
    const int firstRow = values.number("first-row");
    return {Layout::Numbered,
            std::min(values.number("columns"), longest - firstColumn),
            std::min(values.number("rows"), longest - firstRow),
            std::nullopt,
            firstColumn,
            firstRow,
            values.flag("shifted"),
            named<int>(compassIds, values.text("compass")).value_or(0)};
}

BoardShape letteredShape(const BoardShape& old, const Settings& before, const Settings& after) {
    const auto differs = [&](const char* key) { return before.number(key) != after.number(key); };
    const Layout layout = named<Layout>(layouts, after.text("layout")).value_or(old.layout);
    if (layout != old.layout && layout != Layout::Custom)
        return {layout};
    if (differs("columns") || differs("rows") || layout != old.layout)
        return {Layout::Custom, after.number("columns"), after.number("rows")};
    BoardShape shape = old;
    if (const std::array lines{after.number("left-line"), after.number("right-line")};
        (differs("left-line") || differs("right-line")) && lines[0] < lines[1] &&
        lines[1] <= after.number("columns"))
        shape.sectionLines = lines;
    return shape;
}

Words wordsOf(Directions sides) {
    Words words;
    for (const Direction way : allDirections)
        if (sides.has(way))
            words.emplace_back(files::sideIds[indexOf(way)]);
    return words;
}

Directions sidesOf(const Words& words) {
    Directions sides;
    for (const Direction way : allDirections)
        sides.set(way, holds(words, std::string(files::sideIds[indexOf(way)])));
    return sides;
}

} // namespace

Subject mapSubject(const Scenario& scenario) {
    using namespace field;
    const BoardShape& shape = scenario.map.board;
    const Board board(shape);
    Subject subject{
        .labels = {{"layout", MapForm::tr("Board")},
                   {"columns", board.isNumbered() ? MapForm::tr("Columns") : MapForm::tr("Hexes across")},
                   {"rows", MapForm::tr("Rows")},
                   {"left-line", MapForm::tr("Left section line")},
                   {"right-line", MapForm::tr("Right section line")},
                   {"first-column", MapForm::tr("First column")},
                   {"first-row", MapForm::tr("First row")},
                   {"shifted", MapForm::tr("Odd columns are shifted")},
                   {"compass", MapForm::tr("Higher columns lie to the")},
                   {"zones", MapForm::tr("Zones, for set-up, objectives, exits and entries")},
                   {"id", MapForm::tr("Name")},
                   {"hexes", MapForm::tr("Hexes")}}};
    // What stands is the default, so that emptying a field changes nothing.
    if (board.isNumbered()) {
        subject.fields = {
            number("first-column", shape.firstColumn, 0, longest - 1),
            number("columns", shape.columns, 1, longest),
            number("first-row", shape.firstRow, 0, longest - 1),
            number("rows", shape.rows, 1, longest),
            flag("shifted", shape.oddShifted),
            word("compass", "compass", {compassIds.begin(), compassIds.end()}, compassIds[shape.compass])};
    } else {
        const std::vector<SectionLine> lines = board.sectionLines();
        subject.fields = {
            word("layout", "layout", {layouts.begin(), layouts.end()}, layouts[indexOf(shape.layout)]),
            number("columns", board.columns(), 2, longest), number("rows", board.rows(), 1, longest),
            number("left-line", lines[0].x / 2 + 1, 1, board.columns()),
            number("right-line", lines[1].x / 2 + 1, 1, board.columns())};
    }
    subject.fields.push_back(records("zones", {field::text("id"), hexes("hexes")}));
    std::vector<Settings> zones;
    zones.reserve(scenario.zones.size());
    for (const Zone& zone : scenario.zones)
        zones.push_back({{"id", zone.id}, {"hexes", zone.hexes}});
    subject.values.set({"zones", zones});
    return subject;
}

void writeZones(Scenario& scenario, const Settings& values) {
    Words before;
    std::ranges::transform(std::exchange(scenario.zones, {}), std::back_inserter(before), &Zone::id);
    const std::vector<Settings>& zones = values.records("zones");
    const Words ids = idsOf(zones, "zone", before, {});
    for (std::size_t index = 0; index < ids.size(); ++index)
        scenario.zones.push_back({ids[index], zones[index].hexes("hexes")});
    for (std::size_t index = 0; before.size() == ids.size() && index < ids.size(); ++index)
        rename(scenario, vocabulary::zone, before[index], ids[index]);
}

BoardShape shapeIn(const Scenario& scenario, const Settings& values) {
    const Fields fields = mapSubject(scenario).fields;
    const BoardShape& old = scenario.map.board;
    const Settings full = withDefaults(values, fields);
    return old.layout == Layout::Numbered ? numberedShape(full)
                                          : letteredShape(old, withDefaults({}, fields), full);
}

Subject hexSubject(const Scenario& scenario, std::optional<Hex> hex) {
    if (!hex)
        return {};
    const Board board(scenario.map.board);
    const Ground& ground = scenario.map.at(*hex);
    Subject subject{
        {},
        {field::text("label"), field::number("level", 0, 0, highestLevel)},
        {{"label", ground.label}, {"level", ground.level}},
        {{"label", MapForm::tr("Label")},
         {"level", MapForm::tr("Level")},
         {"sides", board.isNumbered() ? MapForm::tr("Stream along") : MapForm::tr("Protected sides")}}};
    if (board.isNumbered() || ground.kind == "rampart") {
        subject.fields.push_back(
            field::words("sides", "hexside", {files::sideIds.begin(), files::sideIds.end()}));
        subject.values.set(
            {"sides", wordsOf(board.isNumbered() ? ground.streams : protectedSides(board, *hex, ground))});
    }
    return subject;
}

void writeHex(Scenario& scenario, Hex hex, const Settings& values) {
    Ground ground = scenario.map.at(hex);
    ground.label = values.text("label");
    ground.level = values.number("level");
    if (values.words("sides") != hexSubject(scenario, hex).values.words("sides"))
        (ground.kind == "rampart" ? ground.sides : ground.streams) = sidesOf(values.words("sides"));
    scenario.map.set(hex, ground);
}

} // namespace acies::editor
