#pragma once

#include "model/play/prompt.h"
#include "model/systems/move_question.h"

namespace acies::referee {

/// How far the referee has got with pointer and keys toward an answer. None of it is part of the battle.
struct Interaction {
    /// What a click or tap does. The last two stand in for Ctrl and Shift.
    enum class Tool : std::uint8_t { Playing, Sighting, Gathering, Overruling };

    struct Selection {
        PieceId piece;
        Cell cell;
        /// Pieces that move as one.
        std::vector<PieceId> group;
        /// It was picked, and is not merely left selected by a drag.
        bool isPicked = false;
    };
    /// A combat that one click began. The click may rather have been the first of two, for a combat of its own.
    struct Declaration {
        Answer answer;
        bool wasPicked = false;
        /// The answers that stood before it, and the question that it led to.
        std::size_t answers = 0;
        int question = 0;
    };

    /// An answer that lacks one thing more.
    struct NeedsCard {
        Answer action;
    };
    /// The ways in which one card can be played in Epic.
    struct NeedsGeneral {
        std::vector<Answer> plays;
    };
    struct NeedsHex {
        Answer placing;
    };
    struct NeedsMove {
        std::vector<Answer> action;
        MoveQuestion question;
    };
    using Pending = std::variant<std::monostate, NeedsCard, NeedsGeneral, NeedsHex, NeedsMove>;

    /// What the pointer is doing with its button down.
    struct Press {
        Cell cell;
        PieceId piece;
    };
    struct Sweep {};
    using Stroke = std::variant<std::monostate, Press, Sweep>;

    /// The keyboard's place on the board.
    struct Cursor {
        Cell cell;
        bool isShown = false;
        /// The name of a hex, as far as it has been typed.
        std::optional<std::string> typed;
    };

    Tool tool = Tool::Playing;
    /// The board is seen from the top army's seat.
    bool isTurned = false;

    Selection selection;
    Pending pending;
    std::optional<Declaration> declaration;
    /// The answer whose button is under the pointer.
    std::optional<Answer> considered;
    Stroke stroke;
    Cursor cursor;
    Cell hover;

    /// The window has a question of its own, which the battle knows nothing of.
    bool isAsking() const {
        return !std::holds_alternative<std::monostate>(pending) && !std::holds_alternative<NeedsHex>(pending);
    }
    /// The hex that is pointed at, by either means.
    Cell pointedAt() const { return cursor.isShown ? cursor.cell : hover; }
};

} // namespace acies::referee
