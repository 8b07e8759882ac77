#include "model/gboh/charts/charts.h"

#include "model/gboh/charts/points.h"
#include "model/scenario/spelling.h"

namespace acies::gboh {
namespace {

constexpr int least = -20;
constexpr int most = 20;

} // namespace

const Words& chartValues() {
    static const Words values = [] {
        Words made;
        for (int number = least; number <= most; ++number)
            made.push_back(std::to_string(number));
        made.insert(made.end(), {"1/2", "NA", "?", "no", "AS", "DS", "DSm", "e", "-", "retreats", "check",
                                 "check+2", "routs", "yes"});
        return made;
    }();
    return values;
}

std::optional<int> chartValue(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const Words& values = chartValues();
    auto found = std::ranges::find(values, text);
    // normal() would drop a minus sign, so it serves the words alone.
    if (found == values.end() && !normal(text).empty())
        found = std::ranges::find(values.begin() + (most - least + 1), values.end(), normal(text), normal);
    return found == values.end() ? std::nullopt : std::optional(static_cast<int>(found - values.begin()));
}

std::string_view chartBehind(RuleId rule) {
    static constexpr std::pair<RuleId, std::string_view> charts[]{
        {"F-CLASH"_rule, "clash-front"},       {"F-SUP"_rule, "superiority"},
        {"F-CRT"_rule, "defender-hits"},       {"F-MIS"_rule, "missiles"},
        {"F-ART-4"_rule, "artillery"},         {"F-TER"_rule, "terrain"},
        {"F-RAL-2"_rule, "rally-hits"},        {"S-WPN"_rule, "weapons-front"},
        {"S-DRM-1"_rule, "weapons-front"},     {"S-CRT"_rule, "results"},
        {"S-RES-1"_rule, "results"},           {"S-MIS"_rule, "simple-missiles"},
        {"S-DRM-9"_rule, "simple-terrain"},    {"S-TEC"_rule, "simple-terrain"},
        {"S-VIC-2"_rule, "simple-rout-points"}};
    for (const auto& [id, chart] : charts)
        if (id == rule)
            return chart;
    return {};
}

void Charts::add(std::string id, Words columns, Words rows, const std::vector<int>& cells) {
    std::vector<Chart> charts = all();
    charts.push_back({std::move(id), std::move(columns), std::move(rows), ChartCell(size())});
    m_charts = std::make_shared<const std::vector<Chart>>(std::move(charts));
    m_cells.insert(m_cells.end(), cells.begin(), cells.end());
}

Words Charts::names() const {
    Words found;
    for (const Chart& chart : all())
        for (const std::string& row : chart.rows)
            for (const std::string& column : chart.columns)
                found.push_back(std::string(chart.id).append("/").append(row).append("/").append(column));
    return found;
}

ChartCell Charts::find(std::string_view chart, std::string_view row, std::string_view column) const {
    const auto found = std::ranges::find(all(), chart, &Chart::id);
    if (found == all().end())
        return {};
    const auto down = std::ranges::find(found->rows, row);
    const auto across = std::ranges::find(found->columns, column);
    if (down == found->rows.end() || across == found->columns.end())
        return {};
    return found->at(down - found->rows.begin(), across - found->columns.begin());
}

ChartCell Charts::find(bool simple, std::string_view chart, std::string_view row,
                       std::string_view column) const {
    const ChartCell own = simple ? find(std::string("simple-").append(chart), row, column) : ChartCell();
    return own && text(own) != "?" ? own : find(chart, row, column);
}

std::optional<int> Charts::number(ChartCell cell) const {
    return cell && value(cell) <= most - least ? std::optional(value(cell) + least) : std::nullopt;
}

std::optional<int> Charts::answer(ChartCell cell) const {
    static const std::array words{*chartValue("no"), *chartValue("yes")};
    const auto* const word = cell ? std::ranges::find(words, value(cell)) : words.end();
    return word != words.end() ? static_cast<int>(word - words.begin()) : number(cell);
}

Charts::Allowed Charts::allowed(ChartCell cell) const {
    const Chart& chart = chartOf(cell);
    const std::string& column = chart.columns[(cell.index() - chart.first.index()) % chart.columns.size()];
    if (chart.id == pointsChart) {
        const PointFacts& point = pointFacts.at(cell.index() - chart.first.index());
        return point.isYesOrNo() ? Allowed{.words = {"yes", "no", "?"}}
                                 : Allowed{point.least, point.most, {"?"}};
    }
    if (chart.id == "superiority")
        return {.words = {"no", "AS", "DS", "DSm", "e"}};
    if (column == "attacker" || column == "defender")
        return {.words = {"-", "retreats", "check", "check+2", "routs"}};
    if (chart.id.starts_with("clash"))
        return {1, 13, {"NA"}};
    if (chart.id.starts_with("weapons"))
        return {least, most, {"NA"}};
    Allowed found{column == "add" || column == "shock" ? least : 0, most};
    if (column == "mp")
        found.words.emplace_back("1/2");
    else if (found.least == 0 &&
             (chart.id.ends_with("missiles") || chart.id == "artillery" || chart.id.ends_with("terrain")))
        found.words.emplace_back("NA");
    if (chart.id.starts_with("simple-"))
        found.words.emplace_back("?");
    return found;
}

bool Charts::accepts(ChartCell cell, int value) const {
    if (!cell || cell.index() >= size() || value < 0 || value >= std::ssize(chartValues()))
        return false;
    const Allowed may = allowed(cell);
    return (value + least >= may.least && value + least <= may.most) || holds(may.words, chartValues()[value]);
}

} // namespace acies::gboh
