// Words as people type them.
#pragma once

#include "model/scenario/settings.h"

namespace acies {

/// In lower case, with one hyphen for any run of spaces, underscores or dashes, and no typographic quotes.
std::string normal(std::string_view word);

/// The word of the list that is the same but for such things.
std::optional<std::string> spelled(std::string_view word, const Words& known);
/// The word of the list that this may be a slip for.
std::optional<std::string> nearest(std::string_view word, const Words& known);

/// An error whose sentence takes the word; its hint is the nearest known word, or the list if that is short.
Problem unknownWord(Place place, Key key, const std::string& word, const Words& known);

} // namespace acies
