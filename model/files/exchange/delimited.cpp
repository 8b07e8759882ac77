#include "model/files/exchange/delimited.h"

#include "model/files/yaml/node.h"

#include <QString>

namespace acies::files {
namespace {

bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

std::string unguarded(const std::string& written) {
    const std::string text = QString::fromStdString(written).trimmed().toStdString();
    // People write ="0709" to keep a spreadsheet from dropping the zero.
    if (text.size() >= 3 && text.starts_with("=\"") && text.ends_with('"'))
        return text.substr(2, text.size() - 3);
    return text.starts_with('\'') && looksLikeFormula(text) ? text.substr(1) : text;
}

class CellSplitter {
public:
    CellSplitter(std::string_view text, char delimiter) : m_text(text), m_delimiter(delimiter) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    Place place() const { return m_place; }
    /// Steps over what ended a cell, and returns whether the row goes on.
    bool goesOn() { return !atEnd() && take() == m_delimiter; }

    /// Nothing if its quote is never closed, or text follows the closing one, as when a quote is missing.
    std::optional<std::string> cell() {
        while (next() == ' ')
            take();
        std::string text;
        if (next() == '"') {
            for (take();; text += take()) {
                if (atEnd())
                    return std::nullopt;
                if (next() == '"' && (take(), next() != '"'))
                    break;
            }
            while (next() != m_delimiter && (next() == ' ' || next() == '\t'))
                take();
            return next() == m_delimiter || next() == '\n' ? std::optional(unguarded(text)) : std::nullopt;
        }
        while (next() != m_delimiter && next() != '\n')
            text += take();
        return unguarded(text);
    }

private:
    char next() const { return atEnd() ? '\n' : m_text[m_at]; }
    char take() {
        const char taken = m_text[m_at++];
        const bool beginsCharacter = (static_cast<unsigned char>(taken) & 0xc0U) != 0x80U;
        m_place = taken == '\n' ? Place{m_place.line + 1, 1}
                                : Place{m_place.line, m_place.column + (beginsCharacter ? 1 : 0)};
        return taken;
    }

    std::string_view m_text;
    char m_delimiter;
    std::size_t m_at = 0;
    Place m_place;
};

} // namespace

std::optional<std::vector<TableRow>> readDelimited(std::string_view text, char delimiter, Problems& problems) {
    std::vector<TableRow> rows;
    int cells = 0;
    for (CellSplitter splitter(text, delimiter); !splitter.atEnd();) {
        TableRow row;
        std::size_t column = 0;
        do {
            const Place place = splitter.place();
            auto cell = splitter.cell();
            // Spreadsheets save any number of empty cells at the end of a row, and those do not count.
            cells += cell && !cell->empty() ? static_cast<int>(column + 1 - row.size()) : 0;
            if (!cell || cells > Limits{}.nodes) {
                problems.push_back(cell ? Problem{Severity::Error, place, "limit.nodes"_say, {Limits{}.nodes}}
                                        : Problem{Severity::Error, place, "roster.quote"_say});
                return std::nullopt;
            }
            if (!cell->empty()) {
                row.resize(column, {"", place});
                row.push_back({*std::move(cell), place});
            }
            ++column;
        } while (splitter.goesOn());
        if (!row.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

std::string writeDelimited(const std::vector<Words>& rows, char delimiter) {
    std::string text;
    for (const Words& row : rows) {
        for (const std::string& cell : row) {
            QByteArray written = QByteArray::fromStdString((looksLikeFormula(cell) ? "'" : "") + cell);
            // Any delimiter is quoted, since a spreadsheet may guess at another than ours.
            if (cell.find_first_of(",;|\t\r\n\"") != std::string::npos)
                written = '"' + written.replace("\"", "\"\"") + '"';
            text += written.toStdString() +
                    (&cell == &row.back() ? std::string("\r\n") : std::string(1, delimiter));
        }
    }
    // Excel reads UTF-8 only after a byte order mark.
    const bool isAscii =
        std::ranges::all_of(text, [](char one) { return static_cast<unsigned char>(one) < 0x80; });
    return isAscii ? text : "\xef\xbb\xbf" + text;
}

} // namespace acies::files
