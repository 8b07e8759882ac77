#include "model/gboh/charts.h"

#include <charconv>

namespace acies::gboh {
namespace {

std::string keyOf(std::string_view chart, std::string_view row, std::string_view column) {
    return std::string(chart).append("/").append(row).append("/").append(column);
}

} // namespace

void Charts::set(const std::string& chart, const std::string& row, const std::string& column,
                 std::string cell) {
    m_cells[keyOf(chart, row, column)] = std::move(cell);
}

std::string_view Charts::cell(std::string_view chart, std::string_view row, std::string_view column) const {
    const auto found = m_cells.find(keyOf(chart, row, column));
    return found == m_cells.end() ? std::string_view() : found->second;
}

std::optional<int> Charts::number(std::string_view chart, std::string_view row, std::string_view column) const {
    std::string_view text = cell(chart, row, column);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    int value = 0;
    const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace acies::gboh
