// The model holds no display text. It names a sentence by key, and app/text words it.
#pragma once

#include <cstddef>
#include <string_view>

namespace acies {

/// A name that is fixed in the program's source.
template <class Tag>
class Name {
public:
    constexpr Name() = default;
    constexpr explicit Name(const char* text) : m_text(text) {}
    constexpr std::string_view text() const { return m_text; }
    constexpr bool operator==(Name other) const { return text() == other.text(); }

private:
    const char* m_text = "";
};

/// Names a sentence. Always write one as a whole literal: a test finds them and checks that each is worded.
using Key = Name<struct KeyTag>;
/// Names a rule of the game, or a kind of special rule.
using RuleId = Name<struct RuleTag>;

consteval Key operator""_say(const char* text, std::size_t /*size*/) {
    return Key(text);
}
consteval RuleId operator""_rule(const char* text, std::size_t /*size*/) {
    return RuleId(text);
}

/// The number that decides a sentence's plural form (%n).
struct Count {
    int value = 0;
    bool operator==(const Count&) const = default;
};

} // namespace acies
