#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace acies {

#pragma pack(push, 1)
/// A set of enumerators below 32, with no alignment like Small.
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
    /// One for each member, from the lowest.
    constexpr std::uint32_t bits() const { return m_bits; }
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
    static constexpr std::uint32_t bit(Enum member) { return 1U << static_cast<unsigned>(member); }
    static constexpr EnumSet fromBits(std::uint32_t bits) {
        EnumSet result;
        result.m_bits = bits;
        return result;
    }

    std::uint32_t m_bits = 0;
};
#pragma pack(pop)

} // namespace acies
