#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>

namespace acies {

#pragma pack(push, 1)
/// A set of enumerators, one to a bit, with no alignment like Small. It refuses a member that it has no bit
/// for.
template <class Enum, class Bits = std::uint32_t>
class EnumSet {
public:
    static constexpr unsigned capacity = 8 * sizeof(Bits);

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            set(member);
    }
    static constexpr EnumSet fromBits(Bits bits) {
        EnumSet result;
        result.m_bits = bits;
        return result;
    }
    static constexpr EnumSet all() { return fromBits(~Bits{0}); }

    constexpr bool has(Enum member) const {
        return static_cast<unsigned>(member) < capacity && (bits() >> static_cast<unsigned>(member) & 1U) != 0;
    }
    constexpr bool hasAny(EnumSet others) const { return (bits() & others.bits()) != 0; }
    /// One for each member, from the lowest.
    constexpr Bits bits() const { return m_bits; }
    constexpr bool empty() const { return bits() == 0; }
    constexpr int size() const { return std::popcount(bits()); }
    constexpr void set(Enum member, bool in = true) {
        *this = without(fromBits(bit(member))) | fromBits(bit(member)).onlyIf(in);
    }
    constexpr void remove(Enum member) { set(member, false); }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits() | other.bits()); }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits() & other.bits()); }
    constexpr EnumSet without(EnumSet other) const { return fromBits(bits() & ~other.bits()); }
    /// Otherwise it is empty. This has no branch to mispredict.
    constexpr EnumSet onlyIf(bool holds) const { return fromBits(bits() & (Bits{0} - Bits{holds})); }
    constexpr bool operator==(EnumSet other) const { return bits() == other.bits(); }

    /// For a range-for, from the lowest member.
    struct Cursor {
        Bits left;

        constexpr Enum operator*() const {
            return static_cast<Enum>(static_cast<unsigned>(std::countr_zero(left)));
        }
        constexpr void operator++() { left &= left - 1; }
        bool operator==(const Cursor&) const = default;
    };
    constexpr Cursor begin() const { return {bits()}; }
    static constexpr Cursor end() { return {0}; }

private:
    static constexpr Bits bit(Enum member) {
        if (static_cast<unsigned>(member) >= capacity)
            throw std::out_of_range("the set has no bit for that member");
        return Bits{1} << static_cast<unsigned>(member);
    }

    Bits m_bits = 0;
};
#pragma pack(pop)

} // namespace acies
