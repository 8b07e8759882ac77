#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>

namespace acies {

/// The indices from `first` to just before `end`.
struct Indices {
    int first = 0;
    int end = 0;

    bool operator==(const Indices&) const = default;
};

/// The items that pass a test, for a range-for. They are tested 64 at a time ahead of the loop's body, which
/// spares a mispredicted branch for each; so the body must not change what the test reads.
template <class Item, class Test>
class Filtered {
public:
    Filtered(Indices indices, Test test) : m_indices(indices), m_test(test) {}

    struct Cursor {
        const Filtered* range;
        int first;
        std::uint64_t passed;

        bool operator==(std::default_sentinel_t /*end*/) {
            while (passed == 0 && first + block < range->m_indices.end) [[unlikely]]
                passed = range->passing(first += block);
            return passed == 0;
        }
        Item operator*() const { return Item(first + std::countr_zero(passed)); }
        void operator++() { passed &= passed - 1; }
    };
    Cursor begin() const { return {this, m_indices.first, passing(m_indices.first)}; }
    static std::default_sentinel_t end() { return {}; }
    bool empty() const {
        Cursor first = begin();
        return first == end();
    }

private:
    static constexpr int block = 64;

    std::uint64_t passing(int first) const {
        std::uint64_t passed = 0;
        const std::ptrdiff_t last = std::min(m_indices.end, first + block) - 1;
#pragma GCC unroll 4
        for (std::ptrdiff_t index = last; index >= first; --index)
            passed = passed * 2 + static_cast<std::uint64_t>(m_test(index));
        return passed;
    }

    Indices m_indices;
    Test m_test;
};

template <class Item = int, class Test>
Filtered<Item, Test> filtered(Indices indices, Test test) {
    return {indices, test};
}

template <class Item = int, class Test>
Filtered<Item, Test> filtered(int count, Test test) {
    return {{0, count}, test};
}

/// Like &&, with no branch. For the test of filtered().
template <class... Truths>
constexpr bool all(Truths... truths) {
    return (static_cast<unsigned>(static_cast<bool>(truths)) & ...) != 0;
}

} // namespace acies
