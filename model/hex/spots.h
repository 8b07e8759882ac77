// Numbers a board's hexes so that a step in one direction always adds the same. A set of hexes is then a row of
// bits, and all the hexes round a piece are searched at once.
#pragma once

#include "model/hex/hex.h"

#include <vector>

namespace acies {

/// 128 spots in a row, a bit for each, by the vector extension of GCC and Clang.
using Patch [[gnu::vector_size(16)]] = std::uint64_t;

inline bool isEmpty(Patch patch) {
    return (patch[0] | patch[1]) == 0;
}

/// Some spots are off the board: between its rows or columns, and before the first hex and after the last.
class Spots {
public:
    Spots() = default;
    /// The hexes are in the order of their cells.
    Spots(const std::vector<Hex>& hexes, int width, int rows);

    std::size_t size() const { return m_cells.size(); }
    /// No cell at all has one too.
    std::size_t of(Cell cell) const { return (m_spots.data() + 1)[cell.index()]; }
    /// A patch holds every hex that is within so many of its centre.
    int reach() const { return m_reach; }

    /// Where the patches round one hex lie.
    class Around {
    public:
        Around(const Spots& spots, Cell centre) : m_spots(spots), m_start(spots.of(centre) - margin) {}

        /// A patch begins with a whole byte of a set.
        std::size_t firstByte() const { return m_start / 8; }
        /// Up to reach(). Past one hex it may wrap round the board's edge, and so hold some that are farther.
        Patch within(int hexes) const {
            return m_spots.m_discs[8 * static_cast<std::size_t>(hexes) + m_start % 8];
        }
        /// For a cell within reach().
        bool has(Patch patch, Cell cell) const {
            const std::size_t bit = m_spots.of(cell) - 8 * firstByte();
            return Half::fromBits(patch[bit / 64]).has(bit % 64);
        }
        /// In the order of their spots. The patch must have none that is off the board.
        template <class Visit>
        void forEach(Patch patch, Visit visit) const {
            const Cell* const cells = &m_spots.m_cells[8 * firstByte()];
            const auto visitFrom = [&](std::size_t first, std::uint64_t bits) {
                for (const std::size_t bit : Half::fromBits(bits))
                    visit(cells[first + bit]);
            };
            // The 64 spots round the centre hold nearly all, so the ends of the other loops are well predicted.
            constexpr unsigned outer = margin + 4 - Half::capacity / 2;
            visitFrom(0, patch[0] & ((1U << outer) - 1));
            visitFrom(outer, patch[0] >> outer | patch[1] << (Half::capacity - outer));
            visitFrom(outer + Half::capacity, patch[1] >> outer);
        }

    private:
        using Half = EnumSet<std::size_t, std::uint64_t>;

        const Spots& m_spots;
        std::size_t m_start;
    };

    /// With every hex beside it, within reach(). A hexagon is the sum of three of its sides.
    Patch widened(Patch patch) const {
        const auto& [one, another, both] = m_steps;
        patch |= patch << one.bits | Patch{0, patch[0]} >> one.rest;
        patch |= patch << another.bits | Patch{0, patch[0]} >> another.rest;
        return patch | patch >> both.bits | Patch{patch[1], 0} << both.rest;
    }

private:
    /// The spots that a patch has on each side of its centre, wherever in a byte that falls.
    static constexpr unsigned margin = 56;

    struct Step {
        std::uint64_t bits = 0;
        /// What is left of a half.
        std::uint64_t rest = 64 - bits;
    };

    /// By cell, after one for no cell at all.
    std::vector<unsigned> m_spots;
    std::vector<Cell> m_cells;
    /// What a step adds in three of the directions. The last is the sum of the others.
    std::array<Step, 3> m_steps;
    int m_reach = 0;
    /// By radius, and then by the centre's place in its byte.
    std::vector<Patch> m_discs;
};

} // namespace acies
