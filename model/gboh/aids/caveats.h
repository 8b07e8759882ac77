// What a ruling owes to guesswork: reconstructed ratings and ground, and rules that are not known.
#pragma once

#include "model/gboh/table.h"
#include "model/play/prompt.h"

namespace acies::gboh {

/// Adds them to the reasons of a prompt that a step has filled in.
void addCaveats(const Table& table, const Prompt& prompt);

} // namespace acies::gboh
