#pragma once

#include "model/files/event/event.h"

namespace acies::club {

/// Whether the next round is the last one again, with the sides swapped.
bool isReturnDue(const files::ClubEvent& event);
/// The battles that have no round yet.
int battlesLeft(const files::ClubEvent& event);
/// Players meet those nearest to them in the standings whom they have not met. The bye goes to the lowest who
/// has had none. Nothing if no battle is left, or no such pairing.
std::optional<files::Round> nextRound(const files::ClubEvent& event);

} // namespace acies::club
