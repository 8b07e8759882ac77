// Cards, as the number of each kind. They are read eight kinds at a time and with no branch, since a balance
// run draws and plays a card in every turn.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace acies {

using Pile = std::array<std::uint8_t, 64>;

/// The counts of eight kinds, the first in the lowest byte.
inline std::uint64_t eightKinds(const Pile& pile, std::size_t first) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t counts = 0;
    std::memcpy(&counts, &pile[first], sizeof(counts));
    return counts;
}

/// A bit for each kind of which there are any, among so many kinds.
inline std::uint64_t kindsIn(const Pile& pile, std::size_t kinds) {
    // Each count's top bit is set if it is not 0, and a product gathers those bits.
    constexpr std::uint64_t low = 0x7f7f7f7f7f7f7f7fU;
    constexpr std::uint64_t gather = 0x0002040810204081U;
    std::uint64_t bits = 0;
    for (std::size_t first = 0; first < kinds; first += 8) {
        const std::uint64_t counts = eightKinds(pile, first);
        bits |= ((((counts & low) + low) | counts) & ~low) * gather >> 56U << first;
    }
    return bits;
}

/// A pile laid out in the order of its kinds.
class CardsInOrder {
public:
    explicit CardsInOrder(const Pile& pile) : m_pile(pile) {
        // Neighbours are added first, so that no sum overflows in the product that adds up the rest.
        constexpr std::uint64_t even = 0x00ff00ff00ff00ffU;
        constexpr std::uint64_t addUp = 0x0001000100010001U;
        for (std::size_t group = 0; group < groups; ++group) {
            const std::uint64_t counts = eightKinds(pile, 8 * group);
            m_before[group + 1] =
                m_before[group] + static_cast<int>(((counts & even) + (counts >> 8U & even)) * addUp >> 48U);
        }
    }

    int size() const { return m_before.back(); }
    /// The kind of the card in that place.
    int operator[](int place) const {
        std::size_t group = 0;
        for (std::size_t next = 1; next < groups; ++next)
            group += m_before[next] <= place ? 1 : 0;
        place -= m_before[group];
        int kind = static_cast<int>(8 * group);
        for (std::size_t passed = 0; passed < 7; ++passed) {
            place -= m_pile[8 * group + passed];
            kind += place >= 0 ? 1 : 0;
        }
        return kind;
    }

private:
    static constexpr std::size_t groups = Pile().size() / 8;

    const Pile& m_pile;
    /// The cards before each group of eight kinds.
    std::array<int, groups + 1> m_before{};
};

} // namespace acies
