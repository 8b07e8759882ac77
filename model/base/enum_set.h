#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace acies {

/// A set of enumerators below 32, stored as plain bytes like Small.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            set(member);
    }
    static constexpr EnumSet all() { return fromBits(~0U); }

    constexpr bool has(Enum member) const { return (bits() & bit(member)) != 0; }
    constexpr bool empty() const { return bits() == 0; }
    constexpr int size() const { return std::popcount(bits()); }
    constexpr void set(Enum member, bool in = true) {
        *this = fromBits(in ? bits() | bit(member) : bits() & ~bit(member));
    }
    constexpr void remove(Enum member) { set(member, false); }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits() | other.bits()); }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits() & other.bits()); }
    constexpr EnumSet without(EnumSet other) const { return fromBits(bits() & ~other.bits()); }
    constexpr bool operator==(EnumSet other) const { return bits() == other.bits(); }

private:
    using Bytes = std::array<std::uint8_t, 4>;
    static constexpr std::uint32_t bit(Enum member) { return 1U << static_cast<unsigned>(member); }
    static constexpr EnumSet fromBits(std::uint32_t bits) {
        EnumSet result;
        result.m_bytes = std::bit_cast<Bytes>(bits);
        return result;
    }
    constexpr std::uint32_t bits() const { return std::bit_cast<std::uint32_t>(m_bytes); }

    Bytes m_bytes{};
};

} // namespace acies
