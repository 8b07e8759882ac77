// Which hexes exist, what they are called, and the sections they lie in (board.grid, board.sections).
#pragma once

#include "model/hex/spots.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace acies {

enum class Section : std::uint8_t { Left, Centre, Right };
using Sections = EnumSet<Section, std::uint8_t>;
inline constexpr std::array<Section, 3> allSections{Section::Left, Section::Centre, Section::Right};

/// The same ground as seen from the other seat.
constexpr Sections mirrored(Sections sections) {
    Sections result = sections;
    result.set(Section::Left, sections.has(Section::Right));
    result.set(Section::Right, sections.has(Section::Left));
    return result;
}

inline constexpr std::array compassIds{"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};

struct BoardShape {
    enum class Layout : std::uint8_t {
        Standard, ///< 13 by 9
        Stacked,  ///< Map 1 above Map 2, half a hex to the right
        Wide,     ///< two boards side by side, 26 by 9
        Custom,
        /// Hexes named CCRR. Each numbered column is one row here, the lowest at the bottom.
        Numbered
    };
    Layout layout = Layout::Standard;
    /// On a custom board, hexes in a long row, and rows; on a numbered one, how many values CC and RR take.
    int columns = 13;
    int rows = 9;
    /// The two long-row hex numbers that the section lines run through, if the author moved them.
    std::optional<std::array<int, 2>> sectionLines;

    /// On a numbered board: the lowest CC and RR, and which columns sit half a hex toward higher RR.
    int firstColumn = 1;
    int firstRow = 0;
    bool oddShifted = true;
    /// The point of the compass toward which CC rises, as an index into compassIds.
    int compass = 0;

    bool operator==(const BoardShape&) const = default;
};

struct SectionLine {
    int x = 0;
    int firstRow = 0;
    int lastRow = 0;
};

class Board {
public:
    explicit Board(const BoardShape& shape = {});

    const BoardShape& shape() const { return m_shape; }
    bool isNumbered() const { return m_shape.layout == BoardShape::Layout::Numbered; }
    /// The point of the compass in which an edge lies.
    const char* bearingOf(Edge edge) const {
        return compassIds[(m_shape.compass + (edge == Edge::Top ? 0 : 4)) % compassIds.size()];
    }
    int size() const { return static_cast<int>(m_hexes.size()); }
    int rows() const { return m_rows; }
    /// Hexes in a long row.
    int columns() const { return m_columns; }
    /// One more than the largest x.
    int width() const { return m_width; }

    /// Row by row from the bottom left; a Cell indexes this list.
    const std::vector<Hex>& hexes() const { return m_hexes; }
    Hex hex(Cell cell) const { return m_hexes[cell.index()]; }
    /// None if the hex is off the board.
    Cell cell(Hex hex) const;
    bool contains(Hex hex) const { return static_cast<bool>(cell(hex)); }

    /// By Direction; none where the board ends.
    const std::array<Cell, 6>& neighbours(Cell cell) const { return m_neighbours[cell.index()]; }
    Cell neighbour(Cell cell, Direction side) const { return neighbours(cell)[indexOf(side)]; }
    std::array<Cell, 2> rearHexes(Cell cell, Edge home) const {
        const auto [left, right] = toward(home);
        return {neighbours(cell)[indexOf(left)], neighbours(cell)[indexOf(right)]};
    }
    /// A function that gives any cell's. It is meaningless, but harmless, for no cell at all.
    auto distancesFrom(Cell from) const {
        const int* const places = m_places.data() + 1;
        return [places, distances = m_distances.data() + m_middle - places[from.index()]](Cell to) -> int {
            return distances[places[to.index()]];
        };
    }
    int distance(Cell from, Cell to) const { return distancesFrom(from)(to); }
    const Spots& spots() const { return m_spots; }
    int homeRow(Edge edge) const { return edge == Edge::Bottom ? 0 : m_rows - 1; }

    /// One section, or two for a shared hex, as seen from that seat. No cell at all lies in none.
    Sections sections(Cell cell, Edge seat) const {
        return (m_sections.data() + 1)[cell.index()][indexOf(seat)];
    }
    std::vector<SectionLine> sectionLines() const;

    /// "E7", "2/E7" on stacked boards, or "0709" on a numbered one. Rows after Z are AA, AB and so on.
    std::string name(Hex hex) const;
    std::string name(Cell cell) const { return name(hex(cell)); }
    /// The hex that a well-formed name stands for, in either case, even if it is off the board ("B13").
    std::optional<Hex> parse(std::string_view name) const;

private:
    int shift(int row) const;
    /// Half hexes by which a row starts later than others.
    int inset(int row) const;
    std::array<int, 2> dividers() const;

    BoardShape m_shape;
    int m_columns;
    int m_rows;
    int m_width;
    std::vector<Hex> m_hexes;
    std::vector<Cell> m_cells;
    std::vector<std::array<Cell, 6>> m_neighbours;
    // These two have a first slot for no cell at all.
    std::vector<std::array<Sections, 2>> m_sections;
    /// Two cells' places differ by as much as the index of their distance differs from the middle one.
    std::vector<int> m_places;
    std::vector<std::int16_t> m_distances;
    int m_middle = 0;
    Spots m_spots;
};

} // namespace acies
