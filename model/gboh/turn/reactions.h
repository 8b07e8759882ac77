// What the enemy may do about a march. All of it is offered in one prompt, and the movers are brought only as
// far as the point at which the chosen reaction arises.
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// Offers the reactions to the state's march, and then completes it.
Step reactAndMarch();
/// Entry fire, and after an advance turning too, at units whose moves are over (F-MIS-7, F-ADV-1).
Step answerArrivals(March::Kind kind);
/// After a shot that was ordered.
Step returnFire(PieceId shooter, PieceId target);

} // namespace acies::gboh
