// On a free table a drag may be a move or mere catching up. This finds out when a ruling hangs on which.
#pragma once

#include "model/systems/any_battle.h"

#include <span>

namespace acies {

struct MoveQuestion {
    /// Numbers of hexes moved that all come to the same ruling.
    struct Reply {
        int least = 0;
        int most = 0;
        /// Records it.
        Answer answer;

        bool operator==(const Reply&) const = default;
    };

    PieceId piece;
    /// Two or more, the likely one first.
    std::vector<Reply> replies;

    bool operator==(const MoveQuestion&) const = default;
};

/// What must be settled before those answers are given, or with none before the action in hand goes on.
std::optional<MoveQuestion> moveQuestion(const AnyBattle& battle, std::span<const Answer> answers);

} // namespace acies
