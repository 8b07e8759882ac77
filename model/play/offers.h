#pragma once

#include "model/play/prompt.h"

#include <algorithm>

namespace acies {

inline bool offers(const Prompt& prompt, Verb verb) {
    return std::ranges::find(prompt.options, verb, &Answer::verb) != prompt.options.end();
}

} // namespace acies
