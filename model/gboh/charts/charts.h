// The games' charts, which are data (charts/*.yaml) so that an owner can correct a cell.
#pragma once

#include "model/base/key.h"
#include "model/base/small.h"
#include "model/scenario/settings.h"

#include <memory>

namespace acies::gboh {

/// One cell of all the charts.
using ChartCell = Id<struct ChartCellTag>;

struct Chart {
    std::string id;
    Words columns;
    Words rows;
    /// Its cells follow this one, row by row.
    ChartCell first;

    ChartCell at(std::size_t row, std::size_t column) const {
        return ChartCell(first.index() + static_cast<int>(row * columns.size() + column));
    }
};

/// Everything that a cell can hold. "?" is a cell that is not known.
const Words& chartValues();
/// The index in chartValues() of a text such as "+2" or "ds".
std::optional<int> chartValue(std::string_view text);
/// The chart that a rule reads; empty if it reads none.
std::string_view chartBehind(RuleId rule);

class Charts {
public:
    /// Cells hold indices into chartValues(), row by row.
    void add(std::string id, Words columns, Words rows, const std::vector<int>& cells);

    const std::vector<Chart>& all() const { return *m_charts; }
    int size() const { return static_cast<int>(m_cells.size()); }
    const Chart& chartOf(ChartCell cell) const {
        return *std::prev(std::ranges::upper_bound(all(), cell, {}, &Chart::first));
    }
    /// "chart/row/column", for each cell.
    Words names() const;

    /// None if there is no such cell.
    ChartCell find(std::string_view chart, std::string_view row, std::string_view column) const;
    /// With `simple`, the cell of Simple's own chart of that name if it is known; otherwise SPQR's.
    ChartCell find(bool simple, std::string_view chart, std::string_view row, std::string_view column) const;

    int value(ChartCell cell) const { return m_cells[cell.index()]; }
    /// Empty for no cell.
    std::string text(ChartCell cell) const { return cell ? chartValues()[value(cell)] : std::string(); }
    /// Nothing for no cell, or for one that is no number, such as NA.
    std::optional<int> number(ChartCell cell) const;
    /// The same, but yes is 1 and no is 0.
    std::optional<int> answer(ChartCell cell) const;
    std::string cell(std::string_view chart, std::string_view row, std::string_view column) const {
        return text(find(chart, row, column));
    }
    std::optional<int> number(std::string_view chart, std::string_view row, std::string_view column) const {
        return number(find(chart, row, column));
    }

    /// What a cell may hold: numbers within bounds, if the least is not above the most, and these words.
    struct Allowed {
        int least = 1;
        int most = 0;
        Words words;
    };
    Allowed allowed(ChartCell cell) const;
    bool accepts(ChartCell cell, int value) const;
    void set(ChartCell cell, int value) { m_cells[cell.index()] = value; }

    bool operator==(const Charts& other) const { return m_cells == other.m_cells; }

private:
    std::shared_ptr<const std::vector<Chart>> m_charts = std::make_shared<const std::vector<Chart>>();
    std::vector<Small> m_cells;
};

} // namespace acies::gboh
