// A battle of Great Battles of History in plain words: its answers, and its state at rest.
#pragma once

#include "model/gboh/table.h"
#include "model/play/answer_words.h"
#include "model/play/position.h"

namespace acies::gboh {

/// It reads the table's rules, which must outlive it.
Lexicon lexiconOf(const Table& table);

Position positionOf(const Rules& rules, const State& state);
/// `state` with all that the position says of it; nothing if that is no possible state.
std::optional<State> stateFrom(const Rules& rules, const Position& position, State state);

/// The first thing about a state at rest that can never be; else empty.
std::string_view inconsistency(const Table& table);

} // namespace acies::gboh
