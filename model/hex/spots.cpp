#include "model/hex/spots.h"

namespace acies {

Spots::Spots(const std::vector<Hex>& hexes, int width, int rows) : m_spots(1) {
    // They run along the rows or up the columns, whichever makes the steps shorter. A line's length is odd, and
    // leaves room for the hexes beyond its ends.
    const std::uint64_t row = (width + 2U) | 1U;
    const std::uint64_t column = (rows + 1U) | 1U;
    const bool byRows = row / 2 < column;
    const std::uint64_t one = byRows ? 1 : column / 2;
    const std::uint64_t another = byRows ? row / 2 : column / 2 + 1;
    m_steps = {Step{one}, Step{another}, Step{one + another}};
    m_reach = static_cast<int>(margin / (one + another));
    for (const Hex hex : hexes)
        m_spots.push_back(margin + (byRows ? hex.y * row + hex.x : hex.x * column + hex.y) / 2);
    m_cells.resize(std::ranges::max(m_spots) + 2 * margin);
    for (int index = 0; index < std::ssize(hexes); ++index)
        m_cells[of(Cell(index))] = Cell(index);
    for (unsigned bit = 0; bit < 8; ++bit)
        m_discs.push_back(Patch{std::uint64_t{1} << (margin + bit), 0});
    for (int inner = 0; inner < 8 * m_reach; ++inner)
        m_discs.push_back(widened(m_discs[inner]));
}

} // namespace acies
