// What house rules keep count of in a battle: counters, markers and uses.
#pragma once

#include "model/play/event.h"
#include <tuple>

namespace acies::house {

/// One count. `name` is an index into Book::names.
struct Slot {
    enum class Holder : std::uint8_t { Battle, Army, Piece, Hex };

    Small name;
    Holder holder = Holder::Battle;
    Small index;

    static Slot of(int name, Side side) { return side ? Slot{name, Holder::Army, side.index()} : Slot{name}; }
    static Slot of(int name, PieceId piece) { return {name, Holder::Piece, piece.index()}; }
    static Slot of(int name, Cell cell) { return {name, Holder::Hex, cell.index()}; }

    auto rank() const { return std::tuple(int{name}, holder, int{index}); }
    bool operator==(const Slot&) const = default;
};

inline constexpr int mostCount = 9999;

/// It holds no zeroes, so a battle with no house rules copies nothing.
class Memory {
public:
    using Entry = std::pair<Slot, Small>;

    /// The work that house rules have done since the battle was last at rest.
    Small spent;

    int operator[](Slot slot) const {
        const auto found = std::ranges::lower_bound(m_entries, slot.rank(), {}, rankOf);
        return found != m_entries.end() && found->first == slot ? int{found->second} : 0;
    }
    void set(Slot slot, int value) {
        auto found = std::ranges::lower_bound(m_entries, slot.rank(), {}, rankOf);
        if (found != m_entries.end() && found->first == slot)
            found = m_entries.erase(found);
        if (value != 0)
            m_entries.emplace(found, slot, std::clamp(value, -mostCount, mostCount));
    }
    void forget(int name) {
        std::erase_if(m_entries, [name](const Entry& entry) { return entry.first.name == name; });
    }
    const std::vector<Entry>& entries() const { return m_entries; }
    bool operator==(const Memory&) const = default;

private:
    static std::tuple<int, Slot::Holder, int> rankOf(const Entry& entry) { return entry.first.rank(); }

    std::vector<Entry> m_entries;
};

} // namespace acies::house
