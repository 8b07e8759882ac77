#pragma once

#include "model/files/yaml/node.h"

namespace acies::files {

/// Finds what yaml-cpp would misread, word badly or choke on: tabs as indentation, a quote or bracket that is
/// never closed, and more brackets and commas than the limits allow. A whole value in typographic quotes, as a
/// word processor leaves it, is put in plain ones.
Problems prescan(std::string& text, const Limits& limits);

/// The place of a byte of a line, with its column in characters.
Place placeIn(std::string_view line, int lineNumber, std::size_t byte);

} // namespace acies::files
