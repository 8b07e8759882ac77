#pragma once

#include "app/referee/board_input.h"
#include "app/ui/board_source.h"

namespace acies::referee {

/// Tells clicks, drags and sweeps apart.
class PointerInput {
public:
    using Pointer = ui::BoardSource::Pointer;

    explicit PointerInput(RefereeSeat& seat) : m_seat(seat), m_board(seat) {}

    /// Returns whether a drag from here means anything.
    bool press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);

private:
    Cell cellUnder(const Pointer& pointer) const;
    bool gathers(const Pointer& pointer) const;

    RefereeSeat& m_seat;
    BoardInput m_board;
};

} // namespace acies::referee
