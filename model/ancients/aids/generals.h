// Where each of an Epic army's three generals stands in the turn.
#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

struct GeneralsTurn {
    enum class Task : std::uint8_t { None, AwaitsCard, Waits, MayRoll, Orders, Moves, Battles, Done };

    /// What his card acts as; Card::Initiative once he has come to roll.
    Card card = Card::None;
    int copies = 1;
    Task task = Task::None;
    /// The pieces that have yet to move or battle.
    int pieces = 0;
};

/// For the side whose turn it is, from its left. A free table knows only the cards.
GeneralsTurn turnOfGeneral(const Table& table, const Prompt& prompt, Section section);

} // namespace acies::ancients
