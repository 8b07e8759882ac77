#pragma once

#include "model/hex/spots.h"

#include <cstring>

namespace acies {

/// So many numbered sets of one board's hexes, in one piece of memory.
class HexSets {
public:
    HexSets() = default;
    HexSets(const Spots& spots, std::size_t count)
        : m_bytesEach(spots.size() / 8 + 1), m_bytes(count * m_bytesEach) {}

    void set(std::size_t number, std::size_t spot, bool in) {
        m_bytes[number * m_bytesEach + spot / 8].set(spot % 8, in);
    }
    void clear() { std::ranges::fill(m_bytes, Byte()); }
    Patch patch(std::size_t number, const Spots::Around& around) const {
        static_assert(std::endian::native == std::endian::little);
        Patch found{};
        std::memcpy(&found, &m_bytes[number * m_bytesEach + around.firstByte()], sizeof(found));
        return found;
    }
    bool operator==(const HexSets&) const = default;

private:
    using Byte = EnumSet<std::size_t, std::uint8_t>;

    std::size_t m_bytesEach = 0;
    std::vector<Byte> m_bytes;
};

} // namespace acies
