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

/// For the Latin, Greek and Cyrillic alphabets, whose letters take two bytes at most.
char32_t lowered(char32_t letter) {
    const auto isIn = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (isIn(U'A', U'Z') || isIn(U'À', U'Ö') || isIn(U'Ø', U'Þ') || isIn(U'Α', U'Ω') || isIn(U'А', U'Я'))
        return letter + 0x20;
    if (isIn(U'Ѐ', U'Џ'))
        return letter + 0x50;
    // In these runs each capital is followed by its small letter.
    if (isIn(U'Ā', U'į') || isIn(U'Ĳ', U'ķ') || isIn(U'Ŋ', U'ŷ'))
        return letter | 1U;
    return isIn(U'Ĺ', U'ň') || isIn(U'Ź', U'ž') ? letter + letter % 2 : letter;
}

/// Moves the first letter of UTF-8 `from` to the end of `to`, in lower case.
void moveLetter(std::string_view& from, std::string& to) {
    const auto byte = [&from](std::size_t index) {
        return static_cast<char32_t>(static_cast<unsigned char>(from[index]));
    };
    if (from.size() > 1 && (byte(0) & 0xe0U) == 0xc0 && (byte(1) & 0xc0U) == 0x80) {
        const char32_t letter = lowered((byte(0) & 0x1fU) << 6U | (byte(1) & 0x3fU));
        to += {static_cast<char>(0xc0U | letter >> 6U), static_cast<char>(0x80U | (letter & 0x3fU))};
        return from.remove_prefix(2);
    }
    to += byte(0) < 0x80 ? static_cast<char>(lowered(byte(0))) : from.front();
    from.remove_prefix(1);
}

} // namespace

std::string normal(std::string_view word) {
    constexpr std::array<std::string_view, 9> gaps{" ",      "\t",     "\n",     "_",     "-",
                                                   "\u00a0", "\u2011", "\u2013", "\u2014"};
    constexpr std::array<std::string_view, 4> quotes{"\u2018", "\u2019", "\u201c", "\u201d"};
    // Most keys are plain, and every search of a map asks about each of them.
    if (std::ranges::all_of(word, [](char one) { return one >= 'a' && one <= 'z'; }))
        return std::string(word);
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
            moveLetter(word, result);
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
