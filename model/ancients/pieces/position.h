// A state of Ancients in plain words.
#pragma once

#include "model/ancients/table.h"
#include "model/play/position.h"

namespace acies::ancients {

Position positionOf(const Rules& rules, const State& state);
/// `state` with all that the position says of it; nothing if that is no possible state.
std::optional<State> stateFrom(const Rules& rules, const Position& position, State state);

/// The first thing about a state that can never be, for tests and for positions read from files; else empty.
std::string_view inconsistency(const Table& table);

} // namespace acies::ancients
