#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// card.rally, from the roll on, for the side whose turn it is.
Step rallyCard();

} // namespace acies::ancients
