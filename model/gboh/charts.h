// The games' charts, which are data (charts/*.yaml) so that a wrong cell can be corrected without a new
// program.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace acies::gboh {

class Charts {
public:
    void set(const std::string& chart, const std::string& row, const std::string& column, std::string cell);

    /// Empty if the chart has no such cell.
    std::string_view cell(std::string_view chart, std::string_view row, std::string_view column) const;
    /// Nothing if the cell is absent or no number, such as NA.
    std::optional<int> number(std::string_view chart, std::string_view row, std::string_view column) const;

private:
    std::map<std::string, std::string> m_cells;
};

} // namespace acies::gboh
