// S-ACT, S-CMD and S-SEIZE. Whatever may be activated out of command is, since that obliges it to nothing.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh::simple {

/// For the phases before a player turn's moves.
Step activation(const Table& table);
/// The units of the line that a Line answer names.
Pieces lineOf(const Table& table, const Answer& answer);

} // namespace acies::gboh::simple
