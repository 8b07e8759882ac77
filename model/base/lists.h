// Small searches that the standard library spells at length.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace acies {

template <class List, class Value>
bool holds(const List& list, const Value& value) {
    return std::ranges::find(list, value) != list.end();
}

/// The index of a word in a list of ids.
template <class Enum, std::size_t size>
constexpr std::optional<Enum> named(const std::array<const char*, size>& ids, std::string_view id) {
    for (std::size_t index = 0; index < size; ++index)
        if (id == ids[index])
            return static_cast<Enum>(index);
    return std::nullopt;
}

} // namespace acies
