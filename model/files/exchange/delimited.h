// Tables as spreadsheets save them: CSV with any delimiter, and TSV.
#pragma once

#include "model/scenario/settings.h"

namespace acies::files {

struct TableCell {
    std::string text;
    Place place;
};
using TableRow = std::vector<TableCell>;

/// From decoded() text. Cells are trimmed, and rows that hold nothing are left out. Nothing if a quote does
/// not close its cell, or there are too many cells.
std::optional<std::vector<TableRow>> readDelimited(std::string_view text, char delimiter, Problems& problems);

/// A cell that a spreadsheet would take for a formula gets an apostrophe, which reading takes off again.
std::string writeDelimited(const std::vector<Words>& rows, char delimiter);

} // namespace acies::files
