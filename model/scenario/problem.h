#pragma once

#include "model/base/key.h"
#include "model/hex/hex.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace acies {

/// Where something stands in its file, counted from 1.
struct Place {
    int line = 1;
    int column = 1;

    /// Where a value was written is no part of the value.
    bool operator==(const Place& /*other*/) const { return true; }
};

enum class Severity : std::uint8_t { Warning, Error };

/// Something wrong with a file. `app/text/problem_text.h` words it.
struct Problem {
    /// A Count fills %n; the others fill %1, %2 and so on, in order.
    using Argument = std::variant<int, Count, std::string>;

    Severity severity = Severity::Error;
    Place place;
    Key key;
    std::vector<Argument> arguments;
    /// The hex at fault, if there is one.
    std::optional<Hex> hex;
    /// Words that the author may have meant.
    std::vector<std::string> hints;
};
using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& one) { return one.severity == Severity::Error; });
}

} // namespace acies
