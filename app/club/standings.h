#pragma once

#include "model/files/event/event.h"

namespace acies::club {

struct Standing {
    std::string player;
    /// Counted from 1. Players who are level share one.
    int place = 0;
    /// A bye is among the wins too.
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int scored = 0;
    int conceded = 0;

    int points() const { return 2 * wins + draws; }
};

/// By points, then by the difference in score, and then in the event's order.
std::vector<Standing> standingsOf(const files::ClubEvent& event);

} // namespace acies::club
