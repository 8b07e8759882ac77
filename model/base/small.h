// Numbers and ids stored as plain bytes. A struct made of them has no padding, so a battle's state and its
// steps can be compared and hashed as bytes.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace acies {

/// A 16-bit number that reads and writes as an int.
class Small {
public:
    constexpr Small(int value = 0) : m_bytes(std::bit_cast<Bytes>(static_cast<std::int16_t>(value))) {}
    constexpr operator int() const { return std::bit_cast<std::int16_t>(m_bytes); }
    constexpr Small& operator+=(int more) { return *this = *this + more; }
    constexpr Small& operator-=(int less) { return *this = *this - less; }

private:
    using Bytes = std::array<std::uint8_t, 2>;
    Bytes m_bytes;
};

/// An index into one kind of list, or none.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(int index) : m_index(index) {}
    constexpr int index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index >= 0; }
    constexpr bool operator==(Id other) const { return index() == other.index(); }
    constexpr auto operator<=>(Id other) const { return index() <=> other.index(); }

private:
    Small m_index = -1;
};

/// The place of an enumerator in a table that lists them in order.
template <class Enum>
constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

} // namespace acies
