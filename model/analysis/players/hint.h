// What the computer would answer in a player's place, and the chief reason for it.
#pragma once

#include "model/analysis/players/computer.h"

namespace acies::analysis {

struct Hint {
    enum class Reason : std::uint8_t {
        /// Nothing more can be said than that it did best.
        Best,
        /// The card lets `count` pieces attack or shoot.
        BringsBlows,
        /// The card moves `count` pieces.
        Manoeuvres,
        /// The piece can then attack or shoot at `target`.
        Reaches,
        Closes,
        GetsAway,
        NearsAim,
        /// The blow costs the enemy `given` blocks on average, and the piece `taken`.
        GoodOdds,
        NothingLeft
    };

    Answer answer;
    Reason reason = Reason::Best;
    PieceId target;
    int count = 0;
    double given = 0;
    double taken = 0;
};

/// For a strict battle that waits on a choice. It uses nothing that the chooser may not know.
Hint hintFor(const AnyBattle& battle, Chance chance);

} // namespace acies::analysis
