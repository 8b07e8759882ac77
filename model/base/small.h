// Numbers and ids with no alignment. A struct made of them has no padding, so a battle's state and its
// steps can be compared and hashed as bytes.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace acies {

#pragma pack(push, 1)
/// A 16-bit number that reads and writes as an int.
class Small {
public:
    constexpr Small(int value = 0) : m_value(static_cast<std::int16_t>(value)) {}
    constexpr operator int() const { return m_value; }
    constexpr Small& operator+=(int more) { return *this = *this + more; }
    constexpr Small& operator-=(int less) { return *this = *this - less; }

private:
    std::int16_t m_value;
};
#pragma pack(pop)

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
