// A state of Ancients in plain words.
#pragma once

#include "model/ancients/table.h"
#include "model/play/position.h"

namespace acies::ancients {

Position positionOf(const Rules& rules, const State& state);
/// A key that is absent keeps its value from the start. Nothing if a value cannot be read, or if the whole is
/// no possible position.
std::optional<State> stateFrom(const Rules& rules, const Position& position);

/// The first thing about a state that can never be, for tests and for positions read from files; else empty.
std::string_view inconsistency(const Table& table);

} // namespace acies::ancients
