#include "model/files/battle/charts_file.h"

#include "model/files/disk/open_file.h"
#include "model/files/yaml/entry.h"
#include "model/scenario/spelling.h"

namespace acies::files {
namespace {

using gboh::Chart;
using writer::Entry;

Words textsOf(const Node* list) {
    Words texts;
    for (const Node& item : Reading::items(list))
        texts.push_back(item.text);
    return texts;
}

gboh::Charts readBundled() {
    gboh::Charts charts;
    Problems problems;
    for (const char* path : {":/charts/spqr.yaml", ":/charts/simple.yaml"}) {
        const Node root = *parseYaml(*readFile(path, 1, problems), problems, {.keysAreWords = false});
        for (const Node& chart : root.items) {
            Words rows;
            std::vector<int> cells;
            for (const Node& row : std::span(chart.items).subspan(1)) {
                rows.push_back(row.key);
                for (const Node& cell : row.items)
                    cells.push_back(gboh::chartValue(cell.text).value());
            }
            charts.add(chart.key, textsOf(&chart.items.front()), rows, cells);
        }
    }
    return charts;
}

/// A row such as -1 is not row 1, so an exact match is all that will do for numbers.
std::optional<std::string> heading(Reading& reading, const std::string& word, Place place, const Words& known) {
    auto found = word.starts_with('-') && !holds(known, word) ? std::nullopt : spelled(word, known);
    if (!found)
        reading.problems.push_back(unknownWord(place, "chart.unknown"_say, word, known));
    return found;
}

void readRow(Reading& reading, const Chart& chart, const Node& row, const Words& columns,
             gboh::Charts& charts) {
    const auto name = heading(reading, row.key, row.keyPlace, chart.rows);
    const bool isList = row.kind != Node::Kind::Map;
    const std::span<const Node> cells = isList ? Reading::items(&row) : row.items;
    if (name && isList && cells.size() != columns.size())
        return reading.error(row.place, "chart.row"_say,
                             {row.key, static_cast<int>(cells.size()), static_cast<int>(columns.size())});
    for (std::size_t index = 0; name && index < cells.size(); ++index) {
        const Node& node = cells[index];
        const auto column = heading(reading, isList ? columns[index] : node.key, node.place, chart.columns);
        if (!column)
            continue;
        const gboh::ChartCell cell = charts.find(chart.id, *name, *column);
        if (const int value = gboh::chartValue(reading.text(&node).value_or("")).value_or(-1);
            charts.accepts(cell, value))
            charts.set(cell, value);
        else
            reading.error(node.place, "chart.value"_say, {node.text, chart.id, *name, *column});
    }
}

Entry textEntry(const std::string& key, const std::string& text) {
    return {.key = key,
            .kind = text.find_first_not_of("-0123456789") == std::string::npos && text != "-"
                        ? Entry::Kind::Literal
                        : Entry::Kind::Text,
            .text = text};
}

QByteArray written(const gboh::Charts& charts, bool whole) {
    Entry all{.key = "charts", .kind = Entry::Kind::Map};
    for (const Chart& chart : charts.all()) {
        Entry entry{.key = chart.id, .kind = Entry::Kind::Map};
        if (whole) {
            Entry& columns =
                entry.items.emplace_back(Entry{.key = "columns", .kind = Entry::Kind::List, .flow = true});
            for (const std::string& column : chart.columns)
                columns.items.push_back(textEntry("", column));
        }
        for (std::size_t row = 0; row < chart.rows.size(); ++row) {
            Entry cells{
                .key = chart.rows[row], .kind = whole ? Entry::Kind::List : Entry::Kind::Map, .flow = true};
            for (std::size_t column = 0; column < chart.columns.size(); ++column)
                if (const gboh::ChartCell cell = chart.at(row, column);
                    whole || charts.value(cell) != bundledCharts().value(cell))
                    cells.items.push_back(textEntry(whole ? "" : chart.columns[column], charts.text(cell)));
            if (!cells.items.empty())
                entry.items.push_back(cells);
        }
        if (!entry.items.empty())
            all.items.push_back(entry);
    }
    return all.items.empty() ? QByteArray() : QByteArray::fromStdString(writer::blockChild(all, 0));
}

} // namespace

const gboh::Charts& bundledCharts() {
    static const gboh::Charts charts = readBundled();
    return charts;
}

gboh::Charts readCharts(Reading& reading, const Node* entry) {
    gboh::Charts charts = bundledCharts();
    Words ids;
    std::ranges::transform(charts.all(), std::back_inserter(ids), &Chart::id);
    for (const Node& node : reading.entries(entry)) {
        const auto id = heading(reading, node.key, node.keyPlace, ids);
        if (!id)
            continue;
        const Chart& chart = *std::ranges::find(charts.all(), *id, &Chart::id);
        const Node* columns = node.find("columns");
        for (const Node& row : reading.entries(&node))
            if (&row != columns)
                readRow(reading, chart, row, columns != nullptr ? textsOf(columns) : chart.columns, charts);
    }
    return charts;
}

QByteArray wholeCharts(const gboh::Charts& charts) {
    return written(charts, true);
}

QByteArray chartCorrections(const gboh::Charts& charts) {
    return written(charts, false);
}

std::optional<gboh::Charts> readOwnCharts(const QByteArray& bytes, Problems& problems) {
    Reading reading(problems);
    const auto root = parseYaml(bytes, problems, {.keysAreWords = false});
    // An empty file corrects nothing.
    if (root && isAbsent(&*root))
        return bundledCharts();
    if (!root || !reading.record(&*root, {"format", "charts"}) || !reading.format(*root, chartsFormat))
        return std::nullopt;
    gboh::Charts charts = readCharts(reading, root->find("charts"));
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(charts));
}

QByteArray writeOwnCharts(const gboh::Charts& charts) {
    return "# Your corrections to the charts of SPQR and Simple GBoH: chart, row, then column.\nformat: " +
           QByteArray::number(chartsFormat) + '\n' + chartCorrections(charts);
}

} // namespace acies::files
