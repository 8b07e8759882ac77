#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>

namespace acies {

/// The items 0 to count - 1 that pass a test, for a range-for. They are tested 64 at a time ahead of the loop's
/// body, which spares a mispredicted branch for each; so the body must not change what the test reads.
template <class Item, class Test>
class Filtered {
public:
    Filtered(int count, Test test) : m_count(count), m_test(test) {}

    struct Cursor {
        const Filtered* range;
        int first = -block;
        std::uint64_t passed = 0;

        bool operator==(std::default_sentinel_t /*end*/) {
            while (passed == 0 && first + block < range->m_count)
                passed = range->passing(first += block);
            return passed == 0;
        }
        Item operator*() const { return Item(first + std::countr_zero(passed)); }
        void operator++() { passed &= passed - 1; }
    };
    Cursor begin() const { return {this}; }
    static std::default_sentinel_t end() { return {}; }
    bool empty() const {
        Cursor first = begin();
        return first == end();
    }

private:
    static constexpr int block = 64;

    std::uint64_t passing(int first) const {
        std::uint64_t passed = 0;
        for (int index = std::min(m_count, first + block) - 1; index >= first; --index)
            passed = passed * 2 + static_cast<std::uint64_t>(m_test(index));
        return passed;
    }

    int m_count;
    Test m_test;
};

template <class Item = int, class Test>
Filtered<Item, Test> filtered(int count, Test test) {
    return {count, test};
}

/// Like &&, with no branch. For the test of filtered().
template <class... Truths>
constexpr bool all(Truths... truths) {
    return (static_cast<unsigned>(static_cast<bool>(truths)) & ...) != 0;
}

} // namespace acies
