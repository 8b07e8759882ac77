// What the board shows of the prompt and of the interaction in hand.
#pragma once

#include "app/paint/overlay.h"
#include "app/referee/offer_list.h"

namespace acies::referee {

paint::Overlay overlayOf(const RefereeSeat& seat, const OfferList& offers);
/// A line about the tool in hand, such as what blocks a line of sight.
QString hintOf(const RefereeSeat& seat);

} // namespace acies::referee
