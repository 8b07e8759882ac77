// An answer as a saved battle writes it: a verb, then pieces, hexes and cards by name.
#pragma once

#include "model/ancients/table.h"
#include "model/play/prompt.h"

namespace acies::ancients {

Words wordsOf(const Answer& answer, const Table& table);
/// Nothing if a word names nothing in this battle.
std::optional<Answer> answerFrom(const Words& words, const Table& table);

} // namespace acies::ancients
