// An answer as a saved battle writes it: a verb, then pieces, hexes and cards by name.
#pragma once

#include "model/play/prompt.h"

#include <functional>
#include <span>

namespace acies {

struct Spelling {
    Verb verb;
    const char* word;
    /// What follows it: p piece, t target, h hex, n number, d dice; N the subject as a number and a a side,
    /// both of which may be left out. Any other letter is a word of that vocabulary: s for the side, a capital
    /// for the subject, and the rest for the value.
    std::string_view parts;
};

/// How one battle spells its answers.
struct Lexicon {
    using Words = std::vector<std::string>;

    std::span<const Spelling> spellings;
    const Board& board;
    /// The words that a part may be, by index. Both pieces are of vocabulary p.
    std::function<Words(char part)> vocabulary;

    Words wordsOf(const Answer& answer) const;
    /// Nothing if a word names nothing in this battle.
    std::optional<Answer> answerFrom(const Words& words) const;
};

} // namespace acies
