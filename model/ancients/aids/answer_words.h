#pragma once

#include "model/ancients/table.h"
#include "model/play/answer_words.h"

namespace acies::ancients {

/// It reads the table's rules and state, which must outlive it.
Lexicon lexiconOf(const Table& table);

} // namespace acies::ancients
