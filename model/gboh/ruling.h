// A rules question: one action, and the dice that were rolled.
#pragma once

#include "model/gboh/game.h"

#include <memory>

namespace acies::gboh {

struct Ruling {
    enum class Action : std::uint8_t { Shock, Fire, Rally };
    struct Roll {
        int die = 0;
        Place place;
        /// The referee's own modifier.
        int extra = 0;
    };

    Action action = Action::Shock;
    /// Neither is empty, and only a shock has more than one in either.
    Pieces by;
    Pieces targets;
    std::vector<Roll> rolls;
    std::map<PieceId, Hex> retreats;
};

struct Verdict {
    struct Roll {
        const char* purpose = "";
        /// For a shock in SPQR.
        std::optional<int> column;
        Superiority superiority = Superiority::None;
        /// For a shock in Simple.
        std::optional<int> modifier;
    };

    std::shared_ptr<const Rules> rules;
    State state;
    std::vector<Roll> rolls;
    /// The next roll, if the ruling's own ran out.
    std::optional<Roll> waiting;
    bool refused = false;
    Events log;
    /// A spare roll.
    Problems problems;
};

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling);

} // namespace acies::gboh
