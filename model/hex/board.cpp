#include "model/hex/board.h"

#include <cctype>
#include <charconv>

namespace acies {
namespace {

using Layout = BoardShape::Layout;
constexpr int standardColumns = 13;
constexpr int standardRows = 9;
constexpr int alphabet = 26;

int columnsOf(const BoardShape& shape) {
    if (shape.layout == Layout::Numbered)
        return shape.rows;
    if (shape.layout == Layout::Custom)
        return shape.columns;
    return shape.layout == Layout::Wide ? 2 * standardColumns : standardColumns;
}

int rowsOf(const BoardShape& shape) {
    if (shape.layout == Layout::Numbered)
        return shape.columns;
    if (shape.layout == Layout::Custom)
        return shape.rows;
    return shape.layout == Layout::Stacked ? 2 * standardRows : standardRows;
}

std::string rowLetters(int row) {
    std::string letters;
    for (int rest = row + 1; rest > 0; rest = (rest - 1) / alphabet)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % alphabet));
    return letters;
}

} // namespace

Board::Board(const BoardShape& shape)
    : m_shape(shape),
      m_columns(columnsOf(shape)),
      m_rows(rowsOf(shape)),
      m_width(2 * m_columns - 1 + (isNumbered() ? 1 : shift(m_rows - 1))),
      m_cells(static_cast<std::size_t>(m_width) * m_rows),
      m_sections(1),
      m_places(1) {
    const auto [leftLine, rightLine] = dividers();
    for (int y = 0; y < m_rows; ++y) {
        const int last = 2 * (m_columns - 1) + (isNumbered() ? inset(y) : -inset(y));
        for (int x = inset(y); x <= last; x += 2) {
            m_cells[y * m_width + x + shift(y)] = Cell(size());
            m_hexes.push_back({x + shift(y), y});
            m_places.push_back(y * 2 * m_width + x + shift(y));
            Sections in;
            in.set(Section::Left, x <= leftLine);
            in.set(Section::Centre, x >= leftLine && x <= rightLine);
            in.set(Section::Right, x >= rightLine);
            m_sections.push_back({in, mirrored(in)});
        }
    }
    m_middle = (m_rows - 1) * 2 * m_width + m_width;
    m_distances.reserve(2 * static_cast<std::size_t>(m_middle));
    for (int y = 1 - m_rows; y < m_rows; ++y)
        for (int x = -m_width; x < m_width; ++x)
            m_distances.push_back(static_cast<std::int16_t>(acies::distance({}, {x, y})));
    for (const Hex at : m_hexes) {
        auto& around = m_neighbours.emplace_back();
        for (const Direction direction : allDirections)
            around[indexOf(direction)] = cell(acies::neighbour(at, direction));
    }
    m_spots = Spots(m_hexes, m_width, m_rows);
}

int Board::shift(int row) const {
    return m_shape.layout == Layout::Stacked && row >= standardRows ? 1 : 0;
}

int Board::inset(int row) const {
    const int phase = !isNumbered() ? shift(row) : m_shape.firstColumn + (m_shape.oddShifted ? 0 : 1);
    return std::abs(row + phase) % 2;
}

std::array<int, 2> Board::dividers() const {
    // Thirds of a long row: hexes 5 and 9 of 13, 9 and 18 of 26.
    const int third = (m_columns + 2) / 3;
    const auto numbers = m_shape.sectionLines.value_or(std::array{third, m_columns + 1 - third});
    return {2 * (numbers[0] - 1), 2 * (numbers[1] - 1)};
}

Cell Board::cell(Hex hex) const {
    if (hex.x < 0 || hex.x >= m_width || hex.y < 0 || hex.y >= m_rows)
        return {};
    return m_cells[hex.y * m_width + hex.x];
}

std::vector<SectionLine> Board::sectionLines() const {
    std::vector<SectionLine> lines;
    const int rowsEach = m_shape.layout == Layout::Stacked ? standardRows : m_rows;
    for (int first = 0; first < m_rows && !isNumbered(); first += rowsEach)
        for (const int x : dividers())
            lines.push_back({x + shift(first), first, first + rowsEach - 1});
    return lines;
}

std::string Board::name(Hex hex) const {
    if (isNumbered())
        return std::to_string(10000 + (hex.y + m_shape.firstColumn) * 100 + (hex.x - inset(hex.y)) / 2 +
                              m_shape.firstRow)
            .substr(1);
    const int upper = shift(hex.y);
    const std::string map = m_shape.layout != Layout::Stacked ? "" : upper != 0 ? "1/" : "2/";
    return map + rowLetters(hex.y - upper * standardRows) + std::to_string((hex.x - upper) / 2 + 1);
}

std::optional<Hex> Board::parse(std::string_view name) const {
    if (isNumbered()) {
        if (name.size() != 4 || name.find_first_not_of("0123456789") != std::string_view::npos)
            return std::nullopt;
        const int number = std::stoi(std::string(name));
        const int y = number / 100 - m_shape.firstColumn;
        return Hex{2 * (number % 100 - m_shape.firstRow) + inset(y), y};
    }
    int upper = 0;
    if (m_shape.layout == Layout::Stacked) {
        if (!name.starts_with("1/") && !name.starts_with("2/"))
            return std::nullopt;
        upper = name.front() == '1' ? 1 : 0;
        name.remove_prefix(2);
    }
    constexpr std::size_t mostLetters = 3;
    int row = 0;
    std::size_t letters = 0;
    for (; letters < name.size() && letters < mostLetters; ++letters) {
        const int letter = std::toupper(static_cast<unsigned char>(name[letters]));
        if (letter < 'A' || letter > 'Z')
            break;
        row = row * alphabet + letter - 'A' + 1;
    }
    row -= 1;
    std::int16_t number = 0;
    const char* const end = name.data() + name.size();
    const auto [stop, error] = std::from_chars(name.data() + letters, end, number);
    if (letters == 0 || error != std::errc() || stop != end || number < 1)
        return std::nullopt;
    // "2/J1" must not be taken for the first row of Map 1.
    if (m_shape.layout == Layout::Stacked && row >= standardRows)
        return std::nullopt;
    return Hex{2 * (number - 1) + row % 2 + upper, row + upper * standardRows};
}

} // namespace acies
