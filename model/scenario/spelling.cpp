#include "model/scenario/spelling.h"

#include <numeric>

namespace acies {
namespace {

constexpr std::size_t longestCompared = 64;
constexpr std::size_t mostListed = 14;

std::size_t editDistance(std::string_view one, std::string_view another) {
    std::vector<std::size_t> row(another.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t across = 0; across < another.size(); ++across) {
            const std::size_t changed = diagonal + (letter == another[across] ? 0 : 1);
            diagonal = row[across + 1];
            row[across + 1] = std::min({changed, row[across] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

std::string normal(std::string_view word) {
    constexpr std::array<std::string_view, 9> gaps{" ",      "\t",     "\n",     "_",     "-",
                                                   "\u00a0", "\u2011", "\u2013", "\u2014"};
    constexpr std::array<std::string_view, 4> quotes{"\u2018", "\u2019", "\u201c", "\u201d"};
    std::string result;
    bool gap = false;
    while (!word.empty()) {
        const auto skipped = [&word](std::string_view mark) {
            const bool found = word.starts_with(mark);
            word.remove_prefix(found ? mark.size() : 0);
            return found;
        };
        if (std::ranges::any_of(gaps, skipped)) {
            gap = !result.empty();
        } else if (std::ranges::none_of(quotes, skipped)) {
            result += std::exchange(gap, false) ? "-" : "";
            result += word.front() >= 'A' && word.front() <= 'Z' ? static_cast<char>(word.front() - 'A' + 'a')
                                                                 : word.front();
            word.remove_prefix(1);
        }
    }
    return result;
}

std::optional<std::string> spelled(std::string_view word, const Words& known) {
    if (std::ranges::count(known, word) > 0)
        return std::string(word);
    const auto found = std::ranges::find(known, normal(word), normal);
    return found == known.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> nearest(std::string_view word, const Words& known) {
    const std::string typed = normal(word.substr(0, longestCompared));
    std::optional<std::string> best;
    std::size_t least = std::max<std::size_t>(2, (typed.size() + 5) / 3);
    for (const std::string& candidate : known) {
        const std::size_t distance = editDistance(typed, normal(candidate.substr(0, longestCompared)));
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

Problem unknownWord(Place place, Key key, const std::string& word, const Words& known) {
    Problem problem{Severity::Error, place, key, {word}};
    if (const auto near = nearest(word, known))
        problem.hints = {*near};
    else if (known.size() <= mostListed)
        problem.hints = known;
    return problem;
}

} // namespace acies
