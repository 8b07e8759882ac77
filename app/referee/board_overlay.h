// What the board shows of the prompt and of the interaction in hand.
#pragma once

#include "app/paint/overlay.h"
#include "app/referee/offer_list.h"
#include "app/ui/board_source.h"

namespace acies::referee {

paint::Overlay overlayOf(const RefereeSeat& seat, const OfferList& offers);
/// A line about the tool in hand, such as what blocks a line of sight.
QString hintOf(const RefereeSeat& seat);

/// What has moved, gained or lost.
std::vector<ui::BoardSource::Motion> motionsBetween(const AnyBattle& before, const AnyBattle& after);

} // namespace acies::referee
